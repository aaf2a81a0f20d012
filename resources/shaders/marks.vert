#version 330 core

layout(location = 0) in vec4 mark; // x, y, z and size, in the world's units
layout(location = 1) in vec4 bgra;

uniform vec2 viewSize;
uniform mat4 toWidget;
uniform vec4 torus; // The roll, and the size; all 0 if the world does not wrap
uniform float scale;
uniform float pixelRatio;
uniform vec2 sizeRange;

out vec4 color;
flat out float diameter;

void main() {
    vec2 rolled = torus.z > 0.0 ? mod(mark.xy + torus.xy, torus.zw) : mark.xy;
    vec4 place = toWidget * vec4(rolled, mark.z, 1.0);
    float away = max(place.w, 0.1);
    gl_Position = vec4(2.0 * place.x / viewSize.x - away, away - 2.0 * place.y / viewSize.y, 0.0, away);
    diameter = clamp(mark.w * scale / away, sizeRange.x, sizeRange.y) * pixelRatio;
    gl_PointSize = diameter + 1.0; // Room for the smooth edge.
    color = vec4(bgra.bgr, bgra.a * clamp(3.0 - 2.0 * away, 0.3, 1.0));
}
