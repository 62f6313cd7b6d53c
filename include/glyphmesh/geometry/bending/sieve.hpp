// Lists the pairs of triangles that may meet, in a mesh that is bent about the y axis.
//
// Each facet of the cylinder has a sector, which is looked at in a frame that is turned with it. Boxes are tight there,
// and most triangles lie in a few height fields. Sectors, layers and angles are only guesses, and a wrong one costs
// only time. A pair is passed over if one proved height field holds both, or if an axis of a frame parts them.
#pragma once

#include <bit>
#include <cstdint>

#include "../../core/attributes.hpp"
#include "../angles.hpp"
#include "box_pairs.hpp"
#include "height_field.hpp"

namespace glyphmesh::detail {

// Where a triangle seems to belong.
struct Berth {
    static constexpr std::uint32_t no_layer = 64;

    std::uint32_t sector;
    std::uint32_t layer;  // even ones face the front, and odd ones the back
};

struct Berths {
    Slice<const Berth> of_triangles;
    std::uint32_t sector_count = 1;
    // Sector n faces the direction that is `first_angle + n * turn` degrees from z, towards x.
    double first_angle = 0;
    double turn = 0;
};

class Sieve {
public:
    // Coordinates are whole numbers within `lattice_reach` of 0.
    Sieve(Slice<const Vec3d> nodes, Slice<const Triangle> triangles, const Berths& berths, const BoxPairs& pairs,
          Arena& arena)
        : nodes_(nodes), triangles_(triangles), berths_(berths), pairs_(pairs), arena_(arena) {}

    // Every pair that meets, other than at the corner or the edge that it shares, is visited once.
    Result<> run() {
        const Arena::Scope scope(arena_);
        if (!allocate(arena_, triangles_.size, items_) || !allocate(arena_, triangles_.size, reaches_) ||
            !allocate(arena_, berths_.sector_count + 1, starts_) || !allocate(arena_, nodes_.size, following_))
            return out_of_memory;
        for (std::uint32_t& node : following_) node = no_index;
        sort_by_sector();
        double reach = 0;
        for (const Vec3d& p : nodes_) reach = greater(reach, magnitude(p.x) + magnitude(p.y) + magnitude(p.z));
        while (static_cast<std::int64_t>(reach * box_scale) >> dropped_bits_ >= middle_cell) ++dropped_bits_;
        return sift(0, berths_.sector_count);
    }

private:
    static constexpr double box_scale = 0x1p16;  // of frames for boxes; products still fit a double
    static constexpr double field_scale = 64;    // less, so that a height field fits the grid
    static constexpr std::int64_t middle_cell = std::int64_t{1} << (PackedBox::bits - 1);

    void sort_by_sector() const {
        for (std::uint32_t& start : starts_) start = 0;
        for (const Berth& berth : berths_.of_triangles) ++starts_[berth.sector];
        for (std::uint32_t sector = 1; sector < starts_.size; ++sector) starts_[sector] += starts_[sector - 1];
        for (std::uint32_t triangle = triangles_.size; triangle-- > 0;)
            items_[--starts_[berths_.of_triangles[triangle].sector]].index = triangle;
    }

    [[nodiscard]] Slice<Boxed> items_of(std::uint32_t first, std::uint32_t end) const {
        return {items_.data + starts_[first], starts_[end] - starts_[first]};
    }
    [[nodiscard]] std::uint32_t layer_of(const Boxed& item) const { return berths_.of_triangles[item.index].layer; }

    [[nodiscard]] GLYPHMESH_COLD TurnedFrame frame_at(double sector, double scale) const {
        const Angle angle = angle_of_any(static_cast<float>(berths_.first_angle + sector * berths_.turn));
        return {static_cast<double>(round_to_integer(angle.cosine * scale)),
                static_cast<double>(round_to_integer(angle.sine * scale))};
    }

    // Dropping bits keeps the order of numbers, so boxes that met still do.
    GLYPHMESH_NOINLINE void give_boxes(Slice<Boxed> items, TurnedFrame frame) const {
        const auto along = [dropped = dropped_bits_](unsigned axis, double length) {
            const std::int64_t cell = (static_cast<std::int64_t>(length) >> dropped) + middle_cell;
            return PackedBox::along(axis, static_cast<std::uint64_t>(cell));
        };
        for (Boxed& item : items) {
            PackedBox box;
            for (const std::uint32_t node : triangles_[item.index].corner) {
                const Vec3d& p = nodes_[node];
                const std::uint64_t corner =
                    along(0, frame.across(p)) | along(1, p.y * box_scale) | along(2, frame.height(p));
                box.include({corner, corner});
            }
            item.box = box;
        }
    }

    // Notes how far across the frame each one reaches, and gives the most.
    [[nodiscard]] GLYPHMESH_NOINLINE double measure_reaches(Slice<const Boxed> items, TurnedFrame frame) const {
        double most = -0x1p60;
        for (const Boxed& item : items) {
            const auto [a, b, c] = triangles_[item.index].corner;
            const double reach =
                greater(greater(frame.across(nodes_[a]), frame.across(nodes_[b])), frame.across(nodes_[c]));
            reaches_[item.index] = reach;
            most = greater(most, reach);
        }
        return most;
    }

    [[nodiscard]] GLYPHMESH_NOINLINE Slice<Boxed> those_reaching(double least, Slice<Boxed> items,
                                                                 const TurnedFrame& frame) const {
        const Slice<Boxed> reaching = take_all(items, [&](const Boxed& item) { return reaches_[item.index] >= least; });
        give_boxes(reaching, frame);
        return reaching;
    }

    // Each half of a row of sectors by itself, and then what of each reaches the other across the seam.
    GLYPHMESH_COLD Result<> sift(std::uint32_t first, std::uint32_t end) const {
        if (end - first == 1) return sift_sector(first);
        const std::uint32_t middle = (first + end) / 2;
        GLYPHMESH_TRY(sift(first, middle));
        GLYPHMESH_TRY(sift(middle, end));
        const TurnedFrame seam = frame_at(middle - 0.5, box_scale);
        const Slice<Boxed> left = items_of(first, middle);
        const Slice<Boxed> right = items_of(middle, end);
        const double left_reach = measure_reaches(left, seam);
        const double right_reach = measure_reaches(right, seam.from_behind());
        pairs_.between(those_reaching(-right_reach, left, seam), those_reaching(-left_reach, right, seam));
        return {};
    }

    Result<> sift_sector(std::uint32_t sector) const {
        Slice<Boxed> rest = items_of(sector, sector + 1);
        give_boxes(rest, frame_at(sector, box_scale));
        TurnedFrame front = frame_at(sector, field_scale);
        if (front.sine == 0) front.cosine /= field_scale;  // lets a height field that is not bent be far wider
        std::uint64_t layers = 0;
        for (const Boxed& item : rest)
            if (layer_of(item) != Berth::no_layer) layers |= std::uint64_t{1} << layer_of(item);
        for (; layers != 0; layers &= layers - 1) {
            const auto layer = static_cast<std::uint32_t>(std::countr_zero(layers));
            GLYPHMESH_LET(field, take_field(rest, layer, layer % 2 == 0 ? front : front.from_behind()));
            pairs_.between(field, rest);
        }
        pairs_.within(rest);
        return {};
    }

    // Takes the layer's triangles that face the viewer if they prove to be a height field, and otherwise none.
    Result<Slice<Boxed>> take_field(Slice<Boxed>& items, std::uint32_t layer, const TurnedFrame& frame) const {
        const Arena::Scope scope(arena_);
        Slice<Boxed> others = items;
        Slice<Boxed> own = take_all(others, [&](const Boxed& item) { return layer_of(item) == layer; });
        HeightField field(nodes_, frame, nodes_[triangles_[own[0].index].corner[0]], following_, arena_);
        if (!field.reserve(own.size)) return out_of_memory;
        const Slice<Boxed> taken = take_all(own, [&](const Boxed& item) { return field.add(triangles_[item.index]); });
        GLYPHMESH_LET(is_field, field.prove());
        if (!is_field) return Slice<Boxed>{};
        items = {taken.end(), items.size - taken.size};
        return taken;
    }

    Slice<const Vec3d> nodes_;
    Slice<const Triangle> triangles_;
    Berths berths_;
    BoxPairs pairs_;
    Arena& arena_;
    unsigned dropped_bits_ = 0;       // so that the mesh fits a PackedBox in any frame
    Slice<Boxed> items_;              // the triangles, by sector
    Slice<std::uint32_t> starts_;     // of each sector in those
    Slice<double> reaches_;           // of each triangle towards the seam in hand
    Slice<std::uint32_t> following_;  // lent to each HeightField
};

}  // namespace glyphmesh::detail
