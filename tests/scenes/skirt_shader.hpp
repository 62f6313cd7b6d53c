// A software model of a GPU that runs the skirt's shader from docs/games.md, and blends white over black.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <vector>

#include "helpers.hpp"

namespace scenes::gpu {

using Point = std::complex<double>;  // on the screen, in pixels

inline double dot(Point a, Point b) { return (std::conj(a) * b).real(); }
inline double cross(Point a, Point b) { return (std::conj(a) * b).imag(); }

// Clip coordinates, scaled so that xy / w is in pixels.
struct Clip {
    Point xy;
    double w = 0;
};

// A matrix, as its four columns.
struct View {
    Clip x{1}, y{{0, 1}}, z{}, origin{0, 1};

    Clip operator()(const gm::Vec3& v, double w) const {
        return {x.xy * double{v.x} + y.xy * double{v.y} + z.xy * double{v.z} + origin.xy * w,
                x.w * v.x + y.w * v.y + z.w * v.z + origin.w * w};
    }
};

// What the vertex shader hands on.
struct Shaded {
    Clip clip;
    double coverage = 1;
};

struct ScreenEdge {
    Point along, inward;
    double size = 0;
    double cover = 1;
};

inline ScreenEdge on_screen(const View& view, const Clip& at, const gm::SkirtEdge& edge) {
    const auto in_pixels = [&](const gm::Vec3& step) {
        const Clip moved = view(step, 0);
        return (moved.xy * at.w - at.xy * moved.w) / std::max(at.w * at.w, 1e-12);
    };
    const double size = std::abs(in_pixels(edge.along));
    if (size == 0) return {};
    const Point along = in_pixels(edge.along) / size;
    const Point left = along * Point{0, 1};
    const double thickness = dot(left, in_pixels(edge.across));
    return {along, thickness < 0 ? -left : left, size, std::min(std::abs(thickness), 1.0)};
}

inline Shaded shade(const View& view, const gm::SkirtVertex& vertex) {
    Clip at = view(vertex.position, 1);
    const ScreenEdge a = on_screen(view, at, vertex.before);
    const ScreenEdge b = on_screen(view, at, vertex.after);
    const double turn = dot(b.along, a.inward);
    const double spread = std::max(std::abs(a.inward + b.inward), 1e-3);
    if (vertex.side == 0) {
        const double cover = std::lerp(a.cover, b.cover, b.size / std::max(a.size + b.size, 1e-12));
        const double reach = turn > 0 ? std::max(2.0, 0.5 * std::min(a.size, b.size)) : 2;
        at.xy += at.w * (a.inward + b.inward) / spread * std::clamp((2 * cover - 1) / spread, -2.0, reach);
        return {at, cover};
    }
    const ScreenEdge& own = vertex.side < 0 ? a : b;
    const double mitre = std::clamp(-turn / (spread * spread), 0.0, 0.5);
    at.xy += at.w * (vertex.side * mitre * own.along - 0.5 * own.inward);
    return {at, 0};
}

// Coverage from 0 to 1. Pixel (x, y) is the square from there to (x + 1, y + 1).
struct Picture {
    Picture(int across, int up) : width(across), height(up), pixels(static_cast<std::size_t>(across) * up) {}
    double& at(int x, int y) { return pixels.at(static_cast<std::size_t>(y) * width + x); }

    // Blends a triangle that lies before the eye into each pixel whose centre it covers, whichever way it faces.
    void draw(const std::array<Shaded, 3>& corners, double opacity) {
        const auto place = [&](int k) { return corners[k % 3].clip.xy / corners[k % 3].clip.w; };
        const double area = cross(place(1) - place(0), place(2) - place(0));
        if (std::abs(area) < 1e-12) return;
        const auto [left, right] = std::minmax({place(0).real(), place(1).real(), place(2).real()});
        const auto [bottom, top] = std::minmax({place(0).imag(), place(1).imag(), place(2).imag()});
        for (int y = std::max(0, static_cast<int>(bottom)); y < height && y < top; ++y) {
            for (int x = std::max(0, static_cast<int>(left)); x < width && x < right; ++x) {
                const Point centre{x + 0.500013, y + 0.500029};  // off any edge, so that no rule for ties is needed
                double least_weight = 1;
                double coverage = 0;
                for (int k = 0; k < 3; ++k) {
                    const double weight = cross(place(k + 1) - centre, place(k + 2) - centre) / area;
                    least_weight = std::min(least_weight, weight);
                    coverage += weight * corners[k].coverage;
                }
                if (least_weight > 0) at(x, y) += (1 - at(x, y)) * opacity * coverage;
            }
        }
    }

    int width, height;
    std::vector<double> pixels;
};

}  // namespace scenes::gpu
