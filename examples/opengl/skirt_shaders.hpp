// The skirt's shaders, word for word as in docs/games.md. examples/run checks that they agree.
#pragma once

inline constexpr const char* skirt_vertex_source = R"(#version 330 core
uniform mat4 to_clip;   // projection * view * model
uniform vec2 viewport;  // in pixels
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 before_along;
layout(location = 2) in vec3 before_across;
layout(location = 3) in vec3 after_along;
layout(location = 4) in vec3 after_across;
layout(location = 5) in float side;
out float coverage_times_w;  // so that it is interpolated across the screen

// On the screen: two directions, a length in pixels, and the share of a pixel that the stroke can fill.
struct Edge { vec2 along; vec2 inward; float size; float cover; };

vec2 in_pixels(vec4 at, vec3 vector) {
    vec4 moved = to_clip * vec4(vector, 0.0);
    return 0.5 * viewport * (moved.xy * at.w - at.xy * moved.w) / max(at.w * at.w, 1e-12);
}

Edge on_screen(vec4 at, vec3 along, vec3 across) {
    vec2 run = in_pixels(at, along);
    float size = length(run);
    if (size == 0.0) return Edge(vec2(0.0), vec2(0.0), 0.0, 1.0);
    vec2 left = vec2(-run.y, run.x) / size;
    float thickness = dot(left, in_pixels(at, across));
    return Edge(run / size, thickness < 0.0 ? -left : left, size, min(abs(thickness), 1.0));
}

void main() {
    vec4 at = to_clip * vec4(position, 1.0);
    Edge a = on_screen(at, before_along, before_across);
    Edge b = on_screen(at, after_along, after_across);
    float turn = dot(b.along, a.inward);                    // above 0 at a convex corner
    float spread = max(length(a.inward + b.inward), 1e-3);  // 2 where straight, near 0 at a tip
    float cover = 0.0;
    vec2 move;
    if (side == 0.0) {  // to cover - 0.5 inside both edges: a thin stroke stays a pixel wide, and pales
        cover = mix(a.cover, b.cover, b.size / max(a.size + b.size, 1e-12));
        float reach = turn > 0.0 ? max(2.0, 0.5 * min(a.size, b.size)) : 2.0;
        move = (a.inward + b.inward) / spread * clamp((2.0 * cover - 1.0) / spread, -2.0, reach);
    } else {  // to 0.5 outside its own edge, and at a concave corner out of the other's way
        float mitre = clamp(-turn / (spread * spread), 0.0, 0.5);
        move = side < 0.0 ? -0.5 * a.inward - mitre * a.along : -0.5 * b.inward + mitre * b.along;
    }
    gl_Position = vec4(at.xy + 2.0 * move / viewport * at.w, at.zw);
    coverage_times_w = cover * at.w;
}
)";

inline constexpr const char* skirt_fragment_source = R"(#version 330 core
uniform vec4 colour;
in float coverage_times_w;
out vec4 pixel;

void main() { pixel = vec4(colour.rgb, colour.a * clamp(coverage_times_w * gl_FragCoord.w, 0.0, 1.0)); }
)";
