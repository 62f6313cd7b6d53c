// Horizontal bands that are searched apart. Where a vertical line meets many edges, as in a text of many lines, a sweep
// that compared each with all the others would take quadratic time.
#pragma once

#include <cstdint>

#include "../core/sort.hpp"
#include "loops.hpp"

namespace glyphmesh::detail {

// A set of edges always closes: as many arrive at a point as leave it.
struct Edge {
    Point from;
    Point to;
};

class Bands {
public:
    struct Range {
        std::uint32_t first;
        std::uint32_t last;
    };

    // So many that a vertical line meets few edges in each, but no more than keep an edge in two of them on average.
    explicit Bands(Slice<const Edge> edges) {
        constexpr std::int64_t edges_met_in_a_band = 16;
        GridBox box;
        std::int64_t across = 0;
        std::int64_t upward = 0;
        for (const Edge& edge : edges) {
            box.include(edge.from);
            across += magnitude(edge.to.x - edge.from.x);
            upward += magnitude(edge.to.y - edge.from.y);
        }
        const Point size = box.high - box.low;
        const std::int64_t edges_met = greater(across / (size.x + 1), edges_met_in_crowds(edges, box));
        const std::int64_t wanted = edges_met / edges_met_in_a_band + 1;
        const std::int64_t least_height = greater(size.y / wanted, upward / edges.size);
        while (std::int64_t{1} << shift_ <= least_height) ++shift_;
        low_ = box.low.y;
        count_ = at(box.high.y) + 1;
    }

    [[nodiscard]] std::uint32_t count() const { return count_; }
    [[nodiscard]] std::uint32_t at(std::int32_t y) const { return static_cast<std::uint32_t>(y - low_) >> shift_; }
    [[nodiscard]] Range of(const Edge& edge) const {
        return {at(lesser(edge.from.y, edge.to.y)), at(greater(edge.from.y, edge.to.y))};
    }

private:
    // By a vertical line through a typical edge. That is far above the mean where most edges crowd into a small part
    // of the box, as on a flag with a coat of arms.
    static std::int64_t edges_met_in_crowds(Slice<const Edge> edges, const GridBox& box) {
        constexpr std::uint32_t too_few_to_matter = 4096;
        constexpr std::int32_t columns = 32;
        if (edges.size < too_few_to_matter) return 0;
        const std::int32_t width = (box.high.x - box.low.x) / columns + 1;
        const auto column_of = [&](const Edge& edge) { return (edge.from.x - box.low.x) / width; };
        std::int64_t across[columns] = {};
        for (const Edge& edge : edges) across[column_of(edge)] += lesser(magnitude(edge.to.x - edge.from.x), width);
        std::int64_t sum = 0;
        for (const Edge& edge : edges) sum += across[column_of(edge)] / width;
        return sum / edges.size;
    }

    std::int32_t low_ = 0;
    std::uint32_t shift_ = 0;
    std::uint32_t count_ = 0;
};

// A list of items for each band.
class BandLists {
public:
    // Copies each item into the Range of bands that `range_of` gives, in order. False when memory runs out.
    template <class RangeOf>
    [[nodiscard]] bool fill(Slice<Keyed> items, std::uint32_t band_count, const RangeOf& range_of, Arena& arena) {
        if (!allocate(arena, band_count, lists_)) return false;
        if (band_count == 1) {
            lists_[0] = items;
            return true;
        }
        for (Slice<Keyed>& list : lists_) list = {};
        for (const Keyed& item : items)
            for (auto [band, last] = range_of(item); band <= last; ++band) ++lists_[band].size;
        for (Slice<Keyed>& list : lists_) {
            if (!allocate(arena, list.size, list)) return false;
            list.size = 0;
        }
        for (const Keyed& item : items)
            for (auto [band, last] = range_of(item); band <= last; ++band)
                lists_[band].data[lists_[band].size++] = item;
        return true;
    }

    Slice<Keyed> operator[](std::uint32_t band) const { return lists_[band]; }

private:
    Slice<Slice<Keyed>> lists_;
};

}  // namespace glyphmesh::detail
