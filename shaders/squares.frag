// The 64 squares. `place` counts squares from the top left, and `colour` is that of the dark ones. The corner at
// the top left is light from either side of the board.

varying vec2 place;
varying vec4 colour;

uniform vec3 light;

void main() {
    vec2 square = floor(place);
    gl_FragColor = vec4(mix(light, colour.rgb, mod(square.x + square.y, 2.0)), 1.0);
}
