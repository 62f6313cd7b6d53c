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
    GridBox box;            // of the region
    std::int32_t blur = 1;  // blur_of the outline
    Slice<const Ring> rings{};
    Fans fans{};
    std::uint32_t slope_count = 0;

    // Of the front as it sets out: each edge of a fan adds one to the region's. Each event takes one away.
    [[nodiscard]] std::uint32_t triangle_count() const {
        return region.triangles.size + slope_count - region.loops.points.size;
    }
};

// Of all that it allocates, only the relief's arrays are left.
class ReliefSweep {
public:
    // A front that splits may have `spare_corners` more than at the start.
    ReliefSweep(const BevelTask& task, std::uint32_t spare_corners, Relief& relief, Arena& arena)
        : task_(task), ring_size_(task.slope_count + spare_corners), relief_(relief), arena_(arena) {}

    // Fills the relief afresh.
    GLYPHMESH_COLD ReliefOutcome run(std::uint32_t seed, Budget& budget) {
        const ReliefOutcome outcome = allocate_relief() ? move_front(seed, budget) : ReliefOutcome::no_memory;
        if (outcome != ReliefOutcome::done) return outcome;
        return rescue(arena_, relief_.facets) && add_cap() ? outcome : ReliefOutcome::no_memory;
    }

private:
    // Thin triangles cause more flips on the way. In a small region, those take less time than improving it first.
    static constexpr std::uint32_t most_points_unimproved = 512;

    GLYPHMESH_COLD bool allocate_relief() {
        const std::uint32_t points = task_.region.loops.points.size;
        const std::uint32_t most_events = task_.triangle_count();
        relief_.ring_size = ring_size_;
        relief_.first_on_top = ring_size_ * (task_.rings.size - 1);
        relief_.first_late = relief_.first_on_top + ring_size_;
        if (!allocate(arena_, task_.slope_count - points, relief_.fan_edges) ||
            !allocate(arena_, points, relief_.traces) ||
            !allocate(arena_, relief_.first_late + most_events, relief_.nodes) ||
            !allocate(arena_, most_events, relief_.late_rungs) ||
            !allocate(arena_, task_.triangle_count(), mesh_.triangles))
            return false;
        relief_.nodes.size = relief_.first_late;
        relief_.fan_edges.size = 0;
        relief_.has_chord = false;
        return true;
    }

    GLYPHMESH_COLD ReliefOutcome move_front(std::uint32_t seed, Budget& budget) {
        const Arena::Scope scope(arena_);
        const Loops& loops = task_.region.loops;
        Strips strips(relief_, arena_);
        Movers movers(arena_);
        if (!copy_triangles(seed > 0 || loops.points.size > most_points_unimproved) || !movers.reserve(ring_size_) ||
            !movers.resize(loops.points.size) || !strips.reserve(ring_size_))
            return ReliefOutcome::no_memory;
        Launch launch(loops, mesh_, movers, strips, relief_);
        if (!launch.place_movers(seed, arena_)) return ReliefOutcome::no_memory;
        launch.add_outline();
        launch.add_fans(task_.fans, task_.slope_count - loops.points.size);
        if (!launch.set_moving()) return ReliefOutcome::lost;

        const Slice<const Ring> rings = task_.rings;
        Wavefront wavefront(mesh_, movers, strips, budget, arena_);
        if (!wavefront.start(rings[rings.size - 1].inset)) return ReliefOutcome::no_memory;
        for (std::uint32_t band = 0; band + 1 < rings.size; ++band) {
            strips.enter_band(band);
            if (!wavefront.advance(rings[band].inset, rings[band + 1].inset)) return ReliefOutcome::no_memory;
            if (wavefront.lost()) return ReliefOutcome::lost;
            if (movers.size() > ring_size_) return ReliefOutcome::overflowed;
            if (!add_ring(band + 1, movers.slice(), strips) || strips.is_out_of_memory())
                return ReliefOutcome::no_memory;
        }
        relief_.facets = strips.facets();
        return ReliefOutcome::done;
    }

    // Copies the region's triangles into the mesh, and leaves room for those that the fans add.
    GLYPHMESH_COLD bool copy_triangles(bool improved) {
        const Region& region = task_.region;
        const std::uint32_t count = region.triangles.size;
        if (!allocate(arena_, std::size_t{3} * mesh_.triangles.size, mesh_.twins)) return false;
        mesh_.triangles.size = count;
        mesh_.twins.size = 3 * count;
        std::memcpy(mesh_.triangles.data, region.triangles.data, count * sizeof(Triangle));
        return static_cast<bool>(improved ? improve(mesh_, region.loops.points, Flips::everywhere, arena_)
                                          : find_neighbours(mesh_, region.loops.points.size, arena_));
    }

    // Each mover has the place of its own number.
    bool add_ring(std::uint32_t ring, Slice<const Mover> movers, Strips& strips) const {
        const double inset = task_.rings[ring].inset;
        const std::uint32_t first = ring * ring_size_;
        for (Point* node = &relief_.nodes[first]; const Mover& mover : movers) *node++ = nearest_point(mover.at(inset));
        for (std::uint32_t i = 0; i < movers.size && !strips.all_are_regular(); ++i) {
            const Mover& mover = movers[i];
            if (mover.in == no_index || (strips.is_regular(mover.in) && strips.is_regular(mover.out))) continue;
            if (!strips.make_room()) return false;
            const Strips::Node node{mover.at(inset), first + i};
            strips.extend_to_ring(mover.in, Strips::finish, node);
            strips.extend_to_ring(mover.out, Strips::start, node);
        }
        return true;
    }

    // The triangles that are left, on the last ring's nodes.
    bool add_cap() {
        Array<ReliefFacet> facets(arena_, relief_.facets);
        if (!facets.reserve(facets.size() + mesh_.triangles.size)) return false;
        const std::uint32_t top = relief_.first_on_top;
        for (const Triangle& triangle : mesh_.triangles) {
            const auto [a, b, c] = triangle.corner;
            if (a != no_index) facets.push_reserved({{{top + a, top + b, top + c}}, FacetLabel::of_cap()});
        }
        facets.shrink_to_fit();
        relief_.facets = facets.slice();
        relief_.cap_room = mesh_.triangles;
        return true;
    }

    const BevelTask& task_;
    std::uint32_t ring_size_;
    Relief& relief_;
    Arena& arena_;
    Triangulation mesh_;
};

}  // namespace glyphmesh::detail
