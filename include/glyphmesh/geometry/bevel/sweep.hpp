// One run of the wavefront across a region, ring by ring, with one jitter.
#pragma once

#include <cstdint>
#include <cstring>

#include "launch.hpp"
#include "profile.hpp"
#include "relief.hpp"
#include "wavefront.hpp"

namespace glyphmesh::detail {

// What every attempt at one bevel starts from.
struct BevelTask {
    Region region;
    Slice<const Ring> rings;
    Fans fans;
    std::uint32_t slope_count = 0;
    std::int32_t blur = 1;

    // Of the front as it sets out: each edge of a fan adds one to the region's. Each event takes one away.
    [[nodiscard]] std::uint32_t triangle_count() const {
        return region.triangles.size + slope_count - region.loops.points.size;
    }
};

enum class SweepOutcome : std::uint8_t { arrived, lost, overflowed };

// The relief's arrays lie in its Scope, in the order of their fields, to be rescued when it ends.
class ReliefSweep {
public:
    // Each ring has room for a node for each slope, and a front that splits may use `spare_nodes` more.
    ReliefSweep(const BevelTask& task, std::uint32_t spare_nodes, Relief& relief, Arena& arena)
        : task_(task),
          inner_nodes_(task.slope_count * (task.rings.size - 1) + spare_nodes),
          relief_(relief),
          arena_(arena),
          scope_(arena),
          strips_(relief, task.region.loops.points.size + inner_nodes_, arena),
          movers_(arena) {}

    // Fills the relief, which is empty.
    Result<SweepOutcome> run(std::uint32_t seed, Budget& budget) {
        const Loops& loops = task_.region.loops;
        const std::uint32_t corners = task_.slope_count + task_.slope_count / 32 + 8;
        if (!allocate_relief() || !strips_.reserve(corners) || !movers_.reserve(corners)) return out_of_memory;
        GLYPHMESH_TRY(copy_triangles(seed > 0 || loops.points.size > most_points_unimproved));
        GLYPHMESH_TRY(jitter(loops, mesh_.triangles, seed, movers_, arena_));
        Launch launch(loops, mesh_, movers_, strips_, relief_);
        launch.add_outline();
        launch.add_fans(task_.fans, task_.slope_count - loops.points.size);
        if (!launch.set_moving()) return SweepOutcome::lost;

        const Slice<const Ring> rings = task_.rings;
        Wavefront wavefront(mesh_, movers_, strips_, budget, arena_);
        if (!wavefront.start(rings[rings.size - 1].inset)) return out_of_memory;
        std::uint32_t first_on_ring = 0;
        for (std::uint32_t band = 0; band + 1 < rings.size; ++band) {
            strips_.enter_band(band);
            if (!wavefront.advance(rings[band].inset, rings[band + 1].inset)) return out_of_memory;
            if (wavefront.lost()) return SweepOutcome::lost;
            first_on_ring = relief_.nodes.size;
            if (!add_ring(rings[band + 1].inset)) return out_of_memory;
            if (strips_.is_full()) return SweepOutcome::overflowed;
        }
        if (!add_cap(first_on_ring)) return out_of_memory;
        return SweepOutcome::arrived;
    }

private:
    // Thin triangles cause more flips on the way. In a small region, those take less time than improving it first.
    static constexpr std::uint32_t most_points_unimproved = 512;

    // A node on a ring brings two facets. An event brings three, and takes a triangle from the cap.
    bool allocate_relief() {
        const std::uint32_t points = task_.region.loops.points.size;
        const std::uint32_t facets = task_.triangle_count() + 2 * inner_nodes_;
        const auto reserve = [&]<class Item>(std::uint32_t count, Slice<Item>& items) {
            items = {arena_.allocate<Item>(count), 0};
            return items.data != nullptr;
        };
        return reserve(task_.slope_count - points, relief_.fan_edges) && reserve(facets, relief_.facets) &&
               reserve(facets, relief_.labels) && reserve(points + inner_nodes_, relief_.nodes);
    }

    // Copies the region's triangles into the mesh, and leaves room for those that the fans add.
    Result<> copy_triangles(bool improved) {
        const Region& region = task_.region;
        const std::uint32_t count = region.triangles.size;
        const std::size_t room = task_.triangle_count();
        if (!allocate(arena_, room, mesh_.triangles) || !allocate(arena_, 3 * room, mesh_.twins)) return out_of_memory;
        mesh_.triangles.size = count;
        mesh_.twins.size = 3 * count;
        std::memcpy(mesh_.triangles.data, region.triangles.data, count * sizeof(Triangle));
        return improved ? improve(mesh_, region.loops.points, Flips::everywhere, arena_)
                        : find_neighbours(mesh_, region.loops.points.size, arena_);
    }

    [[nodiscard]] std::uint32_t trace_of(const Mover& mover) const {
        const std::uint32_t out = strips_.slope(mover.out);
        return strips_.slope(mover.in) + 1 == out && relief_.is_on_outline(out) ? out : no_index;
    }

    // A node for each mover, in their order, until the relief is full.
    bool add_ring(double inset) {
        for (const Mover& mover : movers_) {
            if (mover.in == no_index || strips_.is_full()) continue;
            if (!strips_.make_room()) return false;
            const Strips::Node node = strips_.add_node(mover.at(inset), 1, trace_of(mover));
            strips_.extend_to_ring(mover.in, Strips::finish, node);
            strips_.extend_to_ring(mover.out, Strips::start, node);
        }
        return true;
    }

    // The triangles that are left, on the last ring's nodes.
    bool add_cap(std::uint32_t first_on_ring) {
        Slice<std::uint32_t> nodes;
        if (!allocate(arena_, movers_.size(), nodes)) return false;
        for (std::uint32_t mover = 0, node = first_on_ring; mover < movers_.size(); ++mover)
            if (movers_[mover].in != no_index) nodes[mover] = node++;
        for (const Triangle& triangle : mesh_.triangles) {
            const auto& [a, b, c] = triangle.corner;
            if (a != no_index) relief_.facets.data[relief_.facets.size++] = {{nodes[a], nodes[b], nodes[c]}};
        }
        return true;
    }

    const BevelTask& task_;
    std::uint32_t inner_nodes_;
    Relief& relief_;
    Arena& arena_;
    Arena::Scope scope_;
    Strips strips_;
    Movers movers_;
    Triangulation mesh_;
};

}  // namespace glyphmesh::detail
