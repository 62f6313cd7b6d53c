// Sorts bunches into those that may touch, and makes a stack of each such cluster, or one of all on their plate.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/attributes.hpp"
#include "element_layers.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

using StackVisitor = FunctionRef<Result<>(const Stack&, const Call&)>;

class Assembler {
public:
    // The call has the options of the whole.
    Assembler(const Assembly& assembly, const Call& call, Edges edges)
        : assembly_(assembly), call_(call), edges_(edges), arena_(call.arena()), bunches_(arena_), ends_(arena_) {}

    // Each stack lasts only for its visit.
    Result<> for_each_stack(StackVisitor visit) {
        GLYPHMESH_TRY(find_clusters());
        if (call_.options.plate) return visit_on_plate(*call_.options.plate, visit);
        for (std::uint32_t i = 0; i < ends_.size(); ++i) {
            const Arena::Scope scope(arena_);
            const Slice<const Bunch> bunches = cluster(i);
            const PenBox box = box_of(bunches, true);
            if (!fits_one_pen(box)) return too_wide;
            Stacker stacker(call_, bunches.size == 1 ? bunches[0].pen : box.centre(), edges_);
            GLYPHMESH_TRY(add_cluster(bunches, stacker));
            Stack stack;
            stacker.complete(stack);
            for (const Bunch& bunch : bunches) stack.straight_box.include(bunch.straight_box);
            GLYPHMESH_TRY(visit(stack, call_));
        }
        return {};
    }

private:
    [[nodiscard]] const Casting& casting_of(const Bunch& bunch) const { return assembly_.castings[bunch.element]; }

    [[nodiscard]] Slice<const Bunch> cluster(std::uint32_t i) const {
        const std::uint32_t start = i == 0 ? 0 : ends_[i - 1];
        return {bunches_.data() + start, ends_[i] - start};
    }

    [[nodiscard]] PenBox box_of(Slice<const Bunch> bunches, bool with_cuts) const {
        PenBox box;
        for (const Bunch& bunch : bunches)
            if (with_cuts || !casting_of(bunch).is_cut) box.include(bunch.box());
        return box;
    }

    Result<> find_clusters() {
        const Slice<const Bunch> all = assembly_.bunches;
        if (!bunches_.reserve(all.size) || !ends_.reserve(all.size)) return out_of_memory;
        const Arena::Scope scope(arena_);
        Slice<PenBox> boxes;
        if (!allocate(arena_, all.size, boxes)) return out_of_memory;
        for (std::uint32_t i = 0; i < all.size; ++i) {
            std::int32_t reach = 0;
            for (const Swatch& swatch : all[i].swatches)
                reach = greater(reach, spread_of(swatch.look, *casting_of(all[i]).options, call_.canvas).corners);
            const PenBox box = all[i].box();
            boxes[i] = {box.low + Point{-reach, -reach}, box.high + Point{reach, reach}};
        }
        GLYPHMESH_LET(order, group_touching(boxes, merge_clearance, arena_));
        for (std::uint32_t i = 0; i < order.size; ++i) {
            bunches_.push_reserved(all[order[i].index]);
            if (i + 1 == order.size || order[i + 1].key != order[i].key) ends_.push_reserved(i + 1);
        }
        return {};
    }

    Result<> visit_on_plate(const Plate& plate, StackVisitor visit) const {
        const PenBox ink = box_of(bunches_.slice(), false);
        if (ink.empty()) return {};
        const auto [low, high] = box_of(bunches_.slice(), true);
        const Pen pen = ink.centre();
        const std::int64_t reach =
            greater(greater(pen.x - low.x, pen.y - low.y), greater(high.x - pen.x, high.y - pen.y));
        if (reach > merged_reach - merge_clearance) return too_wide;
        Stacker stacker(call_, pen, edges_);
        Assembly in_clusters = assembly_;
        in_clusters.bunches = bunches_.slice();
        Stack stack;
        GLYPHMESH_TRY(plate.stage({plate, in_clusters, stacker, stack}));
        for (std::uint32_t i = 0; i < ends_.size(); ++i) GLYPHMESH_TRY(add_cluster(cluster(i), stacker));
        stacker.complete(stack);
        return visit(stack, call_);
    }

    // An engraving is cut before any inlay fills it. A stencil has its openings already.
    Result<> add_cluster(Slice<const Bunch> bunches, Stacker& stacker) const {
        const auto add = [&](const Bunch& bunch, Role role) {
            const Result<> added = BunchLayers(bunch, bunches, casting_of(bunch), role, stacker).add();
            return added || !assembly_.is_model ? added : added.error().with_element(bunch.element);
        };
        const Options& options = call_.options;
        const bool is_inlaid = options.plate && is_engraved(options) && options.plate->separate;
        for (const Bunch& bunch : bunches)
            if (is_engraved(options) && !casting_of(bunch).is_cut) GLYPHMESH_TRY(add(bunch, Role::engraves));
        for (const Bunch& bunch : bunches) {
            if (casting_of(bunch).is_cut) {
                GLYPHMESH_TRY(add(bunch, Role::cuts));
            } else if (is_inlaid) {
                GLYPHMESH_TRY(add(bunch, Role::inlay));
            } else if (!is_engraved(options) && !is_stencil(options)) {
                GLYPHMESH_TRY(add(bunch, Role::adds));
            }
        }
        return {};
    }

    const Assembly& assembly_;
    const Call& call_;
    Edges edges_;
    Arena& arena_;
    Array<Bunch> bunches_;       // cluster by cluster
    Array<std::uint32_t> ends_;  // one past each cluster
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
