// Mends a bent solid until it is proved. A cylinder twists walls and slopes, so that their flat triangles stray from
// the true surface; splitting an edge lessens that. What rounding has spoilt yields to a merge or a nudge.
#pragma once

#include <cstdint>
#include <utility>

#include "../../core/attributes.hpp"
#include "proof.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// All that it allocates lies in the Scope in which it was made.
class SkinMender {
public:
    // With `keeps_heights`, nodes move in z only as a last resort.
    SkinMender(Skin& skin, bool keeps_heights, PointBender bend, Arena& arena)
        : skin_(skin),
          keeps_heights_(keeps_heights),
          bend_(bend),
          arena_(arena),
          inspector_(skin, arena),
          is_suspect_(arena),
          star_(arena),
          before_(arena),
          twisted_(arena) {}

    Result<> run() {
        if (!is_suspect_.resize(skin_.triangles.size())) return out_of_memory;
        GLYPHMESH_TRY(inspector_.index());
        GLYPHMESH_TRY(inspector_.mark_flawed(is_suspect_.slice()));
        for (round_ = 0; round_ < limits::bend_rounds && !inspector_.is_exhausted(); ++round_) {
            bool found_flaw = false;
            for (std::uint32_t triangle = 0; triangle < is_suspect_.size(); ++triangle) {
                if (is_suspect_[triangle]) is_suspect_[triangle] = count_flaws({&triangle, 1}) > 0;
                if (!is_suspect_[triangle]) continue;
                found_flaw = true;
                mend(triangle);
            }
            if (lacks_memory_) return out_of_memory;
            if (!found_flaw && !inspector_.is_exhausted()) return {};
            if (!twisted_.empty()) GLYPHMESH_TRY(split_twisted());
        }
        return bends_into_itself;
    }

private:
    // The side of a triangle that leaves one of its corners.
    struct Side {
        std::uint32_t triangle = no_index;
        std::uint32_t corner = 0;
    };
    struct Split {
        std::uint32_t from;
        std::uint32_t to;
        double share;
    };

    [[nodiscard]] const Vec3d& place(std::uint32_t node) const { return skin_.nodes[node].place; }
    [[nodiscard]] const Vec3d& origin(std::uint32_t node) const { return skin_.nodes[node].origin; }
    [[nodiscard]] std::uint32_t& corner_of(const Side& side, std::uint32_t steps_on) const {
        return skin_.triangles[side.triangle].corner[(side.corner + steps_on) % 3];
    }

    // How far a node may move in this round.
    [[nodiscard]] double reach() const { return skin_.grid_step() * (1 + round_) / 2; }

    std::uint32_t count_flaws(Slice<const std::uint32_t> triangles) {
        std::uint32_t count = 0;
        for (const std::uint32_t triangle : triangles)
            inspector_.for_each_flaw(triangle, [&](std::uint32_t /*other*/) { ++count; });
        return count;
    }

    Side side_between(std::uint32_t from, std::uint32_t to) {
        Side found;
        inspector_.for_each_at(from, [&](std::uint32_t triangle, std::uint32_t corner) {
            if (skin_.node_at(triangle, corner + 1) == to) found = {triangle, corner};
        });
        return found;
    }

    bool are_linked(std::uint32_t a, std::uint32_t b) {
        return side_between(a, b).triangle != no_index || side_between(b, a).triangle != no_index;
    }

    // Lists the triangles that a change of the node would affect, and gives the number of their flaws.
    std::uint32_t gather_star(std::uint32_t node) {
        star_.clear();
        inspector_.for_each_at(node, [&](std::uint32_t triangle, std::uint32_t /*corner*/) {
            lacks_memory_ = lacks_memory_ || !star_.push(triangle);
        });
        return count_flaws(star_.slice());
    }

    // For triangles that have just been changed. If the change is to stay, they are suspects.
    bool have_fewer_flaws(Slice<const std::uint32_t> triangles, std::uint32_t flaws_before) {
        for (const std::uint32_t triangle : triangles) inspector_.note_change(triangle);
        if (count_flaws(triangles) >= flaws_before) return false;
        for (const std::uint32_t triangle : triangles) is_suspect_[triangle] = true;
        return true;
    }

    void mend(std::uint32_t triangle) {
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = skin_.node_at(triangle, corner);
            const std::uint32_t to = skin_.node_at(triangle, corner + 1);
            if (length_of(place(to) - place(from)) < reach() && (try_merge(from, to) || try_merge(to, from))) return;
        }
        for (std::uint32_t corner = 0; corner < 3; ++corner)
            if (try_nudges(skin_.node_at(triangle, corner))) return;
        plan_split(triangle);
    }

    // The skin stays manifold if the two have no common neighbour but those beside their edge.
    bool try_merge(std::uint32_t node, std::uint32_t into) {
        const std::uint32_t flaws = gather_star(node);
        std::uint32_t common_neighbours = 0;
        before_.clear();
        for (const std::uint32_t triangle : star_) {
            for (std::uint32_t corner = 0; corner < 3; ++corner) {
                if (skin_.node_at(triangle, corner) != node) continue;
                const std::uint32_t neighbour = skin_.node_at(triangle, corner + 1);
                if (neighbour != into && are_linked(neighbour, into)) ++common_neighbours;
                lacks_memory_ = lacks_memory_ || !before_.push(corner_of({triangle, corner}, 0));
            }
        }
        if (common_neighbours > 2 || lacks_memory_) return false;
        for (const std::uint32_t corner : before_) skin_.corners[corner].node = into;
        // Nodes this close are never worth keeping apart, though others in their crowd may be flawed at first.
        const bool is_speck = length_of(place(into) - place(node)) < skin_.grid_step() / 2;
        if (!have_fewer_flaws(star_.slice(), is_speck ? UINT32_MAX : flaws)) {
            for (const std::uint32_t corner : before_) skin_.corners[corner].node = node;
            return false;
        }
        for (const std::uint32_t triangle : star_)
            if (skin_.is_gone(triangle)) skin_.triangles[triangle] = {};  // or a later merge could bring it back
        return true;
    }

    // In seeded directions, from the last place of a float up to the reach.
    bool try_nudges(std::uint32_t node) {
        constexpr std::uint32_t tries = 24;
        const std::uint32_t flaws = gather_star(node);
        const Vec3d start = place(node);
        const double least = greater(length_of(start) * 0x1p-23, 1.0);
        for (std::uint32_t i = 0; i < tries; ++i) {
            seed_ = mix(seed_, i);
            const auto part = [&](unsigned shift) { return static_cast<double>(seed_ >> shift & 0xFFU) / 127.5 - 1; };
            const double share = static_cast<double>(i) / tries;
            const bool keeps_z = keeps_heights_ && round_ < 4;
            const Vec3d direction{part(8), part(24), keeps_z ? 0 : part(40)};
            const Vec3d moved = start + direction * (least + reach() * share * share * share);
            skin_.nodes[node].place = skin_.place_of(skin_.position_of(moved));
            if (have_fewer_flaws(star_.slice(), flaws)) return true;
        }
        skin_.nodes[node].place = start;
        return false;
    }

    [[nodiscard]] Vec3d origin_at(const Split& split) const {
        return origin(split.from) + (origin(split.to) - origin(split.from)) * split.share;
    }

    // How far an edge strays from the true surface there.
    [[nodiscard]] double stray_at(const Split& split) const {
        const auto true_place = [&](const Vec3d& point) { return skin_.place_of(bend_(point).offset); };
        const Vec3d from = true_place(origin(split.from));
        const Vec3d along = true_place(origin(split.to)) - from;
        return length_of(cross(true_place(origin_at(split)) - from, along)) / greater(length_of(along), 1.0);
    }

    // Splits the edge that strays furthest, next to the nearest corner in the flaw if that lies within its stray.
    // Nudges will make up for a slight one.
    void plan_split(std::uint32_t triangle) {
        const double near_half = 0.5 + static_cast<double>(round_ % 5) / 32;  // so that no failure comes round again
        Split best{};
        double most = 0;
        inspector_.for_each_flaw(triangle, [&](std::uint32_t other) {
            for (const auto& [own, near_by] : {std::pair{triangle, other}, std::pair{other, triangle}}) {
                for (std::uint32_t corner = 0; corner < 3; ++corner) {
                    const Split middle{skin_.node_at(own, corner), skin_.node_at(own, corner + 1), near_half};
                    const double stray = stray_at(middle);
                    if (stray <= most) continue;
                    most = stray;
                    best = round_ % 3 == 2 ? middle : beside_corner(middle, near_by, skin_.in_output_units(stray));
                }
            }
        });
        if (most > reach() && !twisted_.push(best)) lacks_memory_ = true;
    }

    [[nodiscard]] Split beside_corner(Split split, std::uint32_t triangle, double within) const {
        constexpr double least_share = 1.0 / 16;
        const Vec3d along = origin(split.to) - origin(split.from);
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            const Vec3d offset = origin(skin_.node_at(triangle, corner)) - origin(split.from);
            const double share = dot(offset, along) / dot(along, along);
            const double distance = length_of(offset - along * share);
            if (share < least_share || share > 1 - least_share || distance >= within) continue;
            within = distance;
            split.share = share;
        }
        return split;
    }

    // The index does not know the new triangles yet, so edges that end at a split one wait for the next round.
    Result<> split_twisted() {
        Array<bool> is_split(arena_);  // for each node
        if (!is_split.assign(skin_.nodes.size(), false)) return out_of_memory;
        for (const Split& split : twisted_) {
            if (is_split[split.from] || is_split[split.to] || !are_linked(split.from, split.to)) continue;
            is_split[split.from] = is_split[split.to] = true;
            const Side forward = side_between(split.from, split.to);
            const Side backward = side_between(split.to, split.from);
            const Vec3d middle = origin_at(split);
            if (!skin_.nodes.push({skin_.place_of(bend_(middle).offset), middle})) return out_of_memory;
            if (forward.triangle != no_index) GLYPHMESH_TRY(divide(forward, split.share));
            if (backward.triangle != no_index) GLYPHMESH_TRY(divide(backward, 1 - split.share));
        }
        twisted_.clear();
        return skin_.triangles.size() > limits::bent_triangles ? cut_too_finely : inspector_.index();
    }

    // At the newest node.
    Result<> divide(const Side& side, double share) {
        const Skin::Corner from = skin_.corners[corner_of(side, 0)];
        const Skin::Corner to = skin_.corners[corner_of(side, 1)];
        const Vertex vertex = vertex_between(from.vertex, to.vertex, share);
        const Tangent tangent = tangent_between(from.tangent, to.tangent, share, vertex.normal);
        const std::uint32_t middle = skin_.corners.size();
        if (!skin_.corners.push({vertex, tangent, skin_.nodes.size() - 1, from.patch}) ||
            !skin_.triangles.push({{middle, corner_of(side, 1), corner_of(side, 2)}}) || !is_suspect_.push(true))
            return out_of_memory;
        corner_of(side, 1) = middle;
        is_suspect_[side.triangle] = true;
        return {};
    }

    Skin& skin_;
    bool keeps_heights_;
    PointBender bend_;
    Arena& arena_;
    Inspector inspector_;
    Array<bool> is_suspect_;  // of two triangles that meet, one at least is
    Array<std::uint32_t> star_;
    Array<std::uint32_t> before_;  // the corners of a node that is merged on trial
    Array<Split> twisted_;
    std::uint32_t round_ = 0;
    std::uint64_t seed_ = 0;
    bool lacks_memory_ = false;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
