// Mends the small flaws of a bent solid, such as rounding leaves, by merging and nudging its nodes.
#pragma once

#include <cstdint>

#include "../../core/attributes.hpp"
#include "proof.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

// All that it allocates lies in the Scope in which it was made.
class SkinMender {
public:
    // With `keeps_heights`, nodes move in z only as a last resort.
    SkinMender(Skin& skin, bool keeps_heights, Arena& arena)
        : skin_(skin),
          keeps_heights_(keeps_heights),
          arena_(arena),
          budget_(limits::bend_tests + std::uint64_t{limits::bend_tests_per_triangle} * skin.triangles.size,
                  arena.allowance, cost::triangle_pair),
          inspector_(skin, budget_),
          is_suspect_(arena),
          star_(arena),
          before_(arena) {}

    // Whether no flaw is left. Each round may move nodes further.
    Result<bool> run(const Berths& berths, std::uint32_t rounds) {
        if (!is_suspect_.resize(skin_.triangles.size)) return out_of_memory;
        GLYPHMESH_LET(has_flaws, mark_flawed(skin_, berths, is_suspect_.slice(), budget_, arena_));
        if (!has_flaws) return true;
        GLYPHMESH_TRY(inspector_.begin(arena_));
        for (round_ = 0; round_ < rounds && !budget_.exhausted(); ++round_) {
            bool found_flaw = false;
            for (std::uint32_t triangle = 0; triangle < is_suspect_.size(); ++triangle) {
                if (is_suspect_[triangle]) is_suspect_[triangle] = inspector_.count_flaws(triangle) > 0;
                if (!is_suspect_[triangle]) continue;
                found_flaw = true;
                mend(triangle);
            }
            if (lacks_memory_) return out_of_memory;
            if (!found_flaw && !budget_.exhausted()) return true;
        }
        return false;
    }

private:
    [[nodiscard]] const Vec3d& place(std::uint32_t node) const { return skin_.places[node]; }

    // How far a node may move in this round.
    [[nodiscard]] double reach() const { return skin_.grid_step() * (1 + round_) / 2; }

    // It stops once it has found enough.
    std::uint32_t count_flaws(Slice<const std::uint32_t> triangles, std::uint32_t enough = UINT32_MAX) {
        std::uint32_t count = 0;
        for (const std::uint32_t triangle : triangles)
            if (count < enough) count += inspector_.count_flaws(triangle);
        return count;
    }

    bool are_linked(std::uint32_t a, std::uint32_t b) {
        bool found = false;
        inspector_.for_each_at(
            a, [&](std::uint32_t triangle) { found = found || skin_.facet_of(triangle).has(&place(b)); });
        return found;
    }

    // Lists the triangles that a change of the node would affect, and gives the number of their flaws.
    std::uint32_t gather_star(std::uint32_t node) {
        star_.clear();
        inspector_.for_each_at(node,
                               [&](std::uint32_t triangle) { lacks_memory_ = lacks_memory_ || !star_.push(triangle); });
        return count_flaws(star_.slice());
    }

    // For triangles that have just been changed. If the change is to stay, they are suspects.
    bool have_fewer_flaws(Slice<const std::uint32_t> triangles, std::uint32_t flaws_before) {
        for (const std::uint32_t triangle : triangles) inspector_.note_change(triangle);
        if (count_flaws(triangles, flaws_before) >= flaws_before) return false;
        for (const std::uint32_t triangle : triangles) is_suspect_[triangle] = true;
        return true;
    }

    void mend(std::uint32_t triangle) {
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = skin_.node_at(triangle, corner);
            const std::uint32_t to = skin_.node_at(triangle, corner + 1);
            if (length_of(place(to) - place(from)) < reach() && (try_merge(from, to) || try_merge(to, from))) return;
        }
        for (const std::uint32_t corner : skin_.triangles[triangle].corner)
            if (try_nudges(skin_.corners[corner])) return;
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
                lacks_memory_ = lacks_memory_ || !before_.push(skin_.triangles[triangle].corner[corner]);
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

    // In seeded directions, from the last place of a float up to the reach. Every other one is near the normal, which
    // is the way to part the sides of a hairline.
    bool try_nudges(const Skin::Corner& corner) {
        constexpr std::uint32_t tries = 8;
        const std::uint32_t node = corner.node;
        const std::uint32_t flaws = gather_star(node);
        const Vec3d start = place(node);
        const double least = greater(length_of(start) * 0x1p-23, 1.0);
        for (std::uint32_t i = 0; i < tries; ++i) {
            seed_ = mix(seed_, i);
            const auto part = [&](unsigned shift) { return static_cast<double>(seed_ >> shift & 0xFFU) / 127.5 - 1; };
            Vec3d direction{part(8), part(24), part(40)};
            if (i % 2 == 1) direction = direction * 0.125 + to_doubles(corner.normal) * (i % 4 == 1 ? 1 : -1);
            if (keeps_heights_ && round_ < 4) direction.z = 0;
            const double share = static_cast<double>(i) / (tries - 1);
            const Vec3d moved = start + direction * (least + reach() * share * share);
            skin_.places[node] = skin_.place_of(skin_.position_of(moved));
            if (have_fewer_flaws(star_.slice(), flaws)) return true;
        }
        skin_.places[node] = start;
        return false;
    }

    Skin& skin_;
    bool keeps_heights_;
    Arena& arena_;
    Budget budget_;
    Inspector inspector_;
    Array<bool> is_suspect_;  // of two triangles that meet, one at least is
    Array<std::uint32_t> star_;
    Array<std::uint32_t> before_;  // the corners of a node that is merged on trial
    std::uint32_t round_ = 0;
    std::uint64_t seed_ = 0;
    bool lacks_memory_ = false;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
