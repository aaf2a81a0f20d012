#version 330 core

uniform bool squares;
uniform float tailOpacity;

in vec2 offset;
flat in vec2 way;
flat in float edge;
flat in vec4 color;

out vec4 fragment;

void main() {
    float share = clamp(dot(offset, way) / max(dot(way, way), 1e-6), 0.0, 1.0);
    vec2 aside = abs(offset - way * share);
    float cover = clamp(edge - (squares ? max(aside.x, aside.y) : length(aside)), 0.0, 1.0);
    fragment = color * cover * mix(tailOpacity, 1.0, share);
    gl_FragDepth = fragment.a;
}
