// Draws a mesh as a GPU would: back faces culled, and lit by the mesh's own normals, so that its faults show.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glyphmesh/api/mesh.hpp>
#include <glyphmesh/io/scene.hpp>
#include <numbers>
#include <optional>
#include <span>
#include <vector>

#include "lighting.hpp"
#include "rasteriser.hpp"

namespace cli {

inline constexpr int least_picture_side = 16;
inline constexpr int most_picture_side = 8192;

struct View {
    int width = 1200;
    std::optional<int> height{};  // Unset: what the mesh needs, up to the width.
    float yaw = -20;              // Degrees by which the eye is to the right of the front.
    float pitch = 14;             // Degrees by which it is above.
};

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;  // row by row from the top
};

class Preview {
public:
    // The mesh must have a vertex, and the view's sides must be within the bounds above. `solids` colour it.
    static Picture render(const glyphmesh::Mesh& mesh, const View& view,
                          std::span<const glyphmesh::SceneSolid> solids = {}) {
        Preview preview(mesh, view);
        for (const glyphmesh::SceneSolid& solid : solids) {
            for (const glyphmesh::SceneSurface& surface : solid.surfaces) preview.colour(surface);
        }
        return preview.draw(view.width, preview.project(view));
    }

private:
    static constexpr int samples_across = 4;     // each way in a pixel
    static constexpr int strip_rows = 32;        // of pixels
    static constexpr double eye_distance = 2.2;  // in diagonals of the mesh's bounds

    // A vertex in the camera's axes, with the eye at the origin.
    struct Corner {
        Triple position;
        Triple normal;
        double depth;
        std::size_t finish = 0;
    };

    struct Bounds {
        void add(const Triple& p) {
            low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
            high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
        }
        [[nodiscard]] Triple size() const { return high - low; }
        [[nodiscard]] Triple centre() const { return blend(low, high, 0.5); }

        Triple low{1e300, 1e300, 1e300};
        Triple high{-1e300, -1e300, -1e300};
    };

    static Triple widened(const glyphmesh::Vec3& v) { return {v.x, v.y, v.z}; }
    static Triple on_film(const Triple& position) { return position * (-1 / position.z); }
    // Keeps a mesh with no extent from dividing by zero.
    static double above_zero(double length) { return std::max(length, 1e-100); }

    Preview(const glyphmesh::Mesh& mesh, const View& view) : indices_(mesh.indices) {
        const double yaw = view.yaw * std::numbers::pi / 180;
        const double pitch = view.pitch * std::numbers::pi / 180;
        const Triple right{std::cos(yaw), 0, -std::sin(yaw)};
        const Triple up{-std::sin(yaw) * std::sin(pitch), std::cos(pitch), -std::cos(yaw) * std::sin(pitch)};
        const Triple back{std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
        const auto turned = [&](const Triple& v) { return Triple{dot(v, right), dot(v, up), dot(v, back)}; };

        Bounds bounds;
        for (const glyphmesh::Vertex& vertex : mesh.vertices) bounds.add(widened(vertex.position));
        const double scale = 1 / above_zero(std::sqrt(dot(bounds.size(), bounds.size())));
        for (const glyphmesh::Vertex& vertex : mesh.vertices) {
            const Triple position = widened(vertex.position);
            const double behind = back.z >= 0 ? bounds.high.z - position.z : position.z - bounds.low.z;
            corners_.push_back({turned(position - bounds.centre()) * scale - Triple{0, 0, eye_distance},
                                turned(widened(vertex.normal)), behind / above_zero(bounds.size().z)});
        }
    }

    void colour(const glyphmesh::SceneSurface& surface) {
        if (!surface.colour) return;
        for (Corner& corner : std::span(corners_).subspan(surface.first_vertex, surface.vertex_count)) {
            corner.finish = finishes_.size();
        }
        finishes_.push_back(paint(*surface.colour));
    }

    // Fits the mesh into the picture, and returns the picture's height.
    int project(const View& view) {
        Bounds film;
        for (const Corner& corner : corners_) film.add(on_film(corner.position));
        const double across = above_zero(film.size().x);
        const double down = above_zero(film.size().y);
        const double width = view.width;
        const double margin = 0.04 * std::min(view.width, 2 * view.height.value_or(view.width));
        const double needed = std::ceil((width - 2 * margin) * down / across + 2 * margin);
        const int height =
            view.height.value_or(static_cast<int>(std::clamp<double>(needed, least_picture_side, width)));
        const double zoom = std::min((width - 2 * margin) / across, (height - 2 * margin) / down);
        const auto in_steps = [](double pixels) { return std::llround(pixels * samples_across * steps_per_sample); };
        for (const Corner& corner : corners_) {
            const Triple offset = (on_film(corner.position) - film.centre()) * zoom;
            points_.push_back(
                {in_steps(width / 2 + offset.x), in_steps(height / 2.0 - offset.y), -1 / corner.position.z});
        }
        return height;
    }

    [[nodiscard]] Picture draw(int width, int height) const {
        Picture picture{width, height, {}};
        SampleStrip strip(width * samples_across, strip_rows * samples_across);
        for (int y = 0; y < height; ++y) {
            if (y % strip_rows == 0) strip.draw(y * samples_across, points_, indices_);
            const Triple behind = backdrop((y + 0.5) / height);
            for (int x = 0; x < width; ++x) {
                const Triple colour = pixel(strip, x, y, behind);
                for (const double channel : {colour.x, colour.y, colour.z}) picture.rgb.push_back(to_srgb(channel));
            }
        }
        return picture;
    }

    // Each triangle in the pixel is shaded once, at the mean of its samples.
    [[nodiscard]] Triple pixel(const SampleStrip& strip, int column, int row, const Triple& behind) const {
        struct Patch {
            std::uint32_t triangle;
            int samples;
            std::int64_t x_sum, y_sum;
        };
        constexpr int sample_count = samples_across * samples_across;
        Patch patches[sample_count];
        Patch* end = patches;
        for (int y = row * samples_across; y < (row + 1) * samples_across; ++y) {
            for (int x = column * samples_across; x < (column + 1) * samples_across; ++x) {
                const std::uint32_t triangle = strip.triangle_at(x, y);
                Patch* patch = patches;
                while (patch != end && patch->triangle != triangle) ++patch;
                if (patch == end) *end++ = {triangle, 0, 0, 0};
                ++patch->samples;
                patch->x_sum += x * steps_per_sample;
                patch->y_sum += y * steps_per_sample;
            }
        }
        Triple sum;
        for (const auto& [triangle, samples, x_sum, y_sum] : std::span(patches, end)) {
            const bool is_empty = triangle == SampleStrip::nothing;
            sum = sum + (is_empty ? behind : shade(triangle, x_sum / samples, y_sum / samples)) * samples;
        }
        return sum * (1.0 / sample_count);
    }

    [[nodiscard]] Triple shade(std::size_t triangle, std::int64_t x, std::int64_t y) const {
        const std::uint32_t* index = &indices_[3 * triangle];
        const auto weights = corner_weights({points_[index[0]], points_[index[1]], points_[index[2]]}, x, y);
        Corner sum{};
        double total = 0;
        for (std::size_t at = 0; at < 3; ++at) {
            // Rounding the mean can move it just outside the triangle.
            const double weight = std::max(static_cast<double>(weights[at]), 0.0) * points_[index[at]].nearness;
            const Corner& corner = corners_[index[at]];
            sum = {sum.position + corner.position * weight, sum.normal + corner.normal * weight,
                   sum.depth + corner.depth * weight};
            total += weight;
        }
        return lit_colour(finishes_[corners_[index[0]].finish], unit(sum.normal), unit(sum.position) * -1,
                          sum.depth / total);
    }

    const std::vector<std::uint32_t>& indices_;
    std::vector<Corner> corners_;
    std::vector<Finish> finishes_{Finish{}};
    std::vector<ScreenPoint> points_;
};

}  // namespace cli
