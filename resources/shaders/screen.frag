#version 330 core

uniform bool withTrails;
uniform sampler2D trails;

out vec4 fragment;

// Either the trails, or the one level that each fade subtracts.
void main() {
    fragment = withTrails ? texelFetch(trails, ivec2(gl_FragCoord.xy), 0) : vec4(1.0 / 255.0);
}
