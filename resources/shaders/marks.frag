#version 330 core

uniform bool squares;
uniform bool lines;

in vec4 color;
flat in float diameter;

out vec4 fragment;

void main() {
    vec2 offset = abs(gl_PointCoord - 0.5) * (diameter + 1.0);
    float fromCenter = squares ? max(offset.x, offset.y) : length(offset);
    float opacity = lines ? color.a : color.a * clamp(diameter / 2.0 + 0.5 - fromCenter, 0.0, 1.0);
    fragment = vec4(color.rgb * opacity, opacity);
}
