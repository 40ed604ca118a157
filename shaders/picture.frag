// Text and pieces: a texture, tinted.

uniform sampler2D picture;

varying vec2 place;
varying vec4 colour;

void main() {
    gl_FragColor = colour * texture2D(picture, place);
}
