#version 330 core

layout(location = 0) in vec3 mark; // x, y and size, in the world's units
layout(location = 1) in vec4 bgra;

uniform vec2 viewSize;
uniform vec2 origin;
uniform float scale;
uniform float pixelRatio;
uniform vec2 sizeRange;

flat out vec4 color;
flat out float diameter;

void main() {
    vec2 place = (origin + mark.xy * scale) / viewSize;
    gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);
    diameter = clamp(mark.z * scale, sizeRange.x, sizeRange.y) * pixelRatio;
    gl_PointSize = diameter + 1.0; // Room for the smooth edge.
    color = bgra.bgra;
}
