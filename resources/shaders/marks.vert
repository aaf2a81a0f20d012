#version 330 core

layout(location = 0) in vec4 mark; // x, y, z and size, in the world's units
layout(location = 1) in vec4 bgra;
layout(location = 2) in vec3 before; // Where a thread or a line begins

uniform mat4 toWidget;
uniform mat4 toWidgetBefore;
uniform vec4 rolls; // Now and before
uniform vec2 torus; // 0 if the world does not wrap
uniform float scale;
uniform vec2 sizeRange;
uniform bool strokes;

// In the widget.
out Shape {
    vec2 head;
    vec2 way;
    float size;
    vec4 color;
} shape;

vec3 project(vec3 place, mat4 matrix, vec2 roll) {
    vec4 seen = matrix * vec4(torus.x > 0.0 ? mod(place.xy + roll, torus) : place.xy, place.z, 1.0);
    float away = max(seen.w, 0.1);
    return vec3(seen.xy / away, away);
}

void main() {
    vec3 head = project(mark.xyz, toWidget, rolls.xy);
    vec2 way = strokes ? head.xy - project(before, toWidgetBefore, rolls.zw).xy : vec2(0.0);
    vec2 turn = torus * scale;
    shape.head = head.xy;
    shape.way = torus.x > 0.0 ? way - turn * round(way / turn) : way;
    shape.size = clamp(mark.w * scale / head.z, sizeRange.x, sizeRange.y);
    shape.color = vec4(bgra.bgr, 1.0) * bgra.a * clamp(3.0 - 2.0 * head.z, 0.3, 1.0);
}
