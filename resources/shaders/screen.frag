#version 330 core

uniform bool withPicture;
uniform sampler2D picture;
uniform float height; // Of the target
uniform vec4 place;   // The picture's first corner and its size, in pixels from the top left

out vec4 fragment;

// Either a picture, or the one level that each fade subtracts.
void main() {
    vec2 at = vec2(gl_FragCoord.x, height - gl_FragCoord.y);
    fragment = withPicture ? texture(picture, (at - place.xy) / place.zw) : vec4(1.0 / 255.0);
}
