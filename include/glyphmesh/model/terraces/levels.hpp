// The heights of a stack of layers as whole numbers, so that no decision about them depends on rounding.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "../../core/sort.hpp"
#include "layer.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// The heights that layers name lie on every fourth level. The levels next to those are a least step away.
using Level = std::int32_t;

// The front or the back of a layer.
struct LayerSide {
    Level cap;
    Level foot;             // where its slopes start; the cap's level if it has none
    std::uint64_t profile;  // equal for sides that can be one face
};

class Levels {
public:
    static constexpr Level spacing = 4;

    explicit Levels(Arena& arena) : arena_(arena), heights_(arena) {}

    // Heights that differ only by the rounding of floats become one. `step` is the grid's.
    Result<> begin(Slice<const Layer> layers, float step) {
        if (!allocate(arena_, 2 * std::size_t{layers.size}, sides_) || !heights_.reserve(4 * std::size_t{layers.size}))
            return out_of_memory;
        const Arena::Scope scope(arena_);
        Array<Keyed> order(arena_);
        Array<Level> levels(arena_);
        if (!order.reserve(4 * std::size_t{layers.size}) || !levels.assign(4 * std::size_t{layers.size}, 0))
            return out_of_memory;
        const auto height = [&](std::uint32_t index) { return height_of(layers[index / 4], index % 4); };
        float farthest = 0;
        for (std::uint32_t index = 0; index < levels.size(); ++index) {
            if (layers[index / 4].goes_through) continue;
            order.push_reserved({order_of(height(index)), index});
            farthest = greater(farthest, magnitude(height(index)));
        }
        if (!sort_keyed(order.slice(), arena_)) return out_of_memory;
        for (const Keyed& entry : order) {
            const float z = height(entry.index);
            if (heights_.empty() || z - heights_.back() > farthest * 0x1p-21F) heights_.push_reserved(z);
            levels[entry.index] = spacing * static_cast<Level>(heights_.size() - 1);
        }
        least_step_ = greater(4 * step, farthest * 0x1p-18F);
        for (std::uint32_t layer = 0; layer < layers.size; ++layer)
            set_sides(layers[layer], &levels[std::size_t{4} * layer], &sides_[std::size_t{2} * layer]);
        return {};
    }

    [[nodiscard]] const LayerSide& side(std::uint32_t layer, bool back) const {
        return sides_[2 * layer + (back ? 0 : 1)];
    }

    [[nodiscard]] float z_of(Level level) const {
        const auto nearest = static_cast<std::uint32_t>((level + 1) / spacing);
        const Level offset = level - spacing * static_cast<Level>(nearest);
        const float z = heights_[nearest];
        if (offset == 0) return z;
        const bool has_next = offset > 0 ? nearest + 1 < heights_.size() : nearest > 0;
        const float gap = has_next ? magnitude(heights_[offset > 0 ? nearest + 1 : nearest - 1] - z) : 4 * least_step_;
        return z + static_cast<float>(offset) * lesser(least_step_, gap / 4);
    }

private:
    // From the back to the front.
    static float height_of(const Layer& layer, std::uint32_t which) {
        const float heights[] = {layer.cap_z(true), layer.wall_z(true), layer.wall_z(false), layer.cap_z(false)};
        return heights[which];
    }

    static std::int64_t order_of(float z) {
        const std::int64_t size = bits_of(magnitude(z)) & 0x7FFF'FFFFU;
        return z < 0 ? -size : size;
    }

    static void set_sides(const Layer& layer, const Level* levels, LayerSide* sides) {
        for (const bool back : {true, false}) {
            LayerSide& side = sides[back ? 0 : 1];
            side.cap = levels[back ? 0 : 3];
            side.foot = levels[back == layer.is_drafted_at(back) ? 2 : 1];  // a draft slopes the whole wall
            if (layer.goes_through) side.cap = side.foot = back ? -spacing : INT32_MAX;
            if (layer.is_sheet() && !back) side.cap = side.foot = levels[0] + spacing / 2;
            side.profile = Digest().add(back, side.cap, side.foot, layer.body, layer.extrusion.edging_digest).value();
        }
    }

    Arena& arena_;
    Array<float> heights_;
    Slice<LayerSide> sides_;
    float least_step_ = 0;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
