#version 330 core

layout(points) in;
layout(triangle_strip, max_vertices = 4) out;

uniform vec2 sheet; // In pixels, like all that leaves here
uniform vec2 copy;
uniform float pixelRatio;
uniform float widthShare;
uniform float longest;

in Shape {
    vec2 head;
    vec2 way;
    float size;
    vec4 color;
} shape[];

out vec2 offset; // From the tail
flat out vec2 way;
flat out float edge;
flat out vec4 color;

// A rectangle that holds the dot or the stroke.
void main() {
    if (length(shape[0].way) > longest) {
        return;
    }
    vec2 stroke = shape[0].way * pixelRatio;
    float reach = shape[0].size * widthShare * pixelRatio / 2.0 + 0.5;
    vec2 along = (length(stroke) > 1e-3 ? normalize(stroke) : vec2(1.0, 0.0)) * reach;
    vec2 tail = shape[0].head * pixelRatio + copy - stroke;
    for (int corner = 0; corner < 4; ++corner) {
        offset = (corner < 2 ? -along : stroke + along) + (corner % 2 == 0 ? 1.0 : -1.0) * vec2(-along.y, along.x);
        way = stroke;
        edge = reach;
        color = shape[0].color;
        gl_Position = vec4((2.0 * (tail + offset) / sheet - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
        EmitVertex();
    }
}
