// Finds the nearest triangle at each sample of a picture.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cli {

// Sample (x, y) lies at (x, y) * steps_per_sample. Whole numbers leave no crack between two triangles.
inline constexpr std::int64_t steps_per_sample = 256;

struct ScreenPoint {
    std::int64_t x = 0;   // in steps, to the right; x and y are never negative
    std::int64_t y = 0;   // in steps, downward
    double nearness = 0;  // the inverse of the distance from the eye, which is linear across the screen
};

using ScreenTriangle = std::array<ScreenPoint, 3>;

// Each corner's share of a point, times twice the triangle's area. None is negative inside a front-facing triangle.
inline std::array<std::int64_t, 3> corner_weights(const ScreenTriangle& triangle, std::int64_t x, std::int64_t y) {
    const auto side = [x, y](const ScreenPoint& from, const ScreenPoint& to) {
        return (to.y - from.y) * (x - from.x) - (to.x - from.x) * (y - from.y);
    };
    return {side(triangle[1], triangle[2]), side(triangle[2], triangle[0]), side(triangle[0], triangle[1])};
}

// A horizontal strip of the picture's samples. Drawing strip by strip keeps memory small.
class SampleStrip {
public:
    static constexpr std::uint32_t nothing = 0xFFFF'FFFF;

    struct Sample {
        float nearness = 0;
        std::uint32_t triangle = nothing;
    };

    SampleStrip(int width, int height)
        : width_(width),
          height_(height),
          samples_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    // Moves the strip to the rows from `top` down, and draws the triangles that face the eye.
    void draw(int top, std::span<const ScreenPoint> points, std::span<const std::uint32_t> indices) {
        top_ = top;
        std::fill(samples_.begin(), samples_.end(), Sample{});
        for (std::size_t at = 0; at + 2 < indices.size(); at += 3) {
            draw_triangle({points[indices[at]], points[indices[at + 1]], points[indices[at + 2]]},
                          static_cast<std::uint32_t>(at / 3));
        }
    }

    [[nodiscard]] std::uint32_t triangle_at(int x, int y) const { return samples_[offset(x, y)].triangle; }

private:
    [[nodiscard]] std::size_t offset(std::int64_t x, std::int64_t y) const {
        return static_cast<std::size_t>((y - top_) * width_ + x);
    }

    void draw_triangle(const ScreenTriangle& triangle, std::uint32_t number) {
        const auto [highest, lowest] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
        const std::int64_t first_row = std::max(top_, (highest + steps_per_sample - 1) / steps_per_sample);
        const std::int64_t last_row = std::min(top_ + height_ - 1, lowest / steps_per_sample);
        const std::int64_t area = corner_weights(triangle, triangle[0].x, triangle[0].y)[0];
        if (area <= 0) return;
        for (std::int64_t row = first_row; row <= last_row; ++row) draw_row(triangle, area, number, row);
    }

    void draw_row(const ScreenTriangle& triangle, std::int64_t area, std::uint32_t number, std::int64_t row) {
        const auto at_zero = corner_weights(triangle, 0, row * steps_per_sample);
        const auto at_one = corner_weights(triangle, steps_per_sample, row * steps_per_sample);
        std::int64_t first = 0;
        std::int64_t last = width_ - 1;
        double nearness_at_zero = 0;
        double nearness_step = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::int64_t weight = at_zero[corner];
            const std::int64_t step = at_one[corner] - weight;
            if (weight < 0 && step <= 0) return;
            if (weight < 0) first = std::max(first, (step - 1 - weight) / step);
            if (step < 0) last = std::min(last, weight / -step);
            const double share = triangle[corner].nearness / static_cast<double>(area);
            nearness_at_zero += static_cast<double>(weight) * share;
            nearness_step += static_cast<double>(step) * share;
        }
        for (std::int64_t x = first; x <= last; ++x) {
            const auto nearness = static_cast<float>(nearness_at_zero + static_cast<double>(x) * nearness_step);
            Sample& sample = samples_[offset(x, row)];
            if (nearness > sample.nearness) sample = {nearness, number};
        }
    }

    std::int64_t width_;
    std::int64_t height_;
    std::int64_t top_ = 0;
    std::vector<Sample> samples_;
};

}  // namespace cli
