#version 330 core

uniform sampler2D picture;
uniform float kept;   // The share that does not fade
uniform float height; // Of the target
uniform vec4 place;   // The picture's first corner and its size, in pixels from the top left

out vec4 fragment;

void main() {
    vec2 at = vec2(gl_FragCoord.x, height - gl_FragCoord.y);
    // It rounds down, so that a trail leaves no ghost.
    fragment = floor(round(255.0 * texture(picture, (at - place.xy) / place.zw)) * kept) / 255.0;
    gl_FragDepth = fragment.a;
}
