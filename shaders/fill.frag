// Plain fills. They cover much of the window, and a software renderer is slow to read a texture for each pixel.

varying vec4 colour;

void main() {
    gl_FragColor = colour;
}
