// Layers: what every feature is turned into, and all that the terraces know of.
#pragma once

#include <cstdint>

#include "../forms/drafted_form.hpp"

namespace glyphmesh::detail {

enum class Role : std::uint8_t {
    adds,
    plate,
    inlay,  // adds, and leaves the plate as the engraving has cut it
    cuts,
    engraves,  // cuts, and what it lays open counts as the text's surface
};

// A flat shape with its extent in z and its edges. Where layers overlap, a later one takes the place of an earlier one.
struct Layer {
    Loops loops{};  // they may touch, and fill what they wind round counter-clockwise
    DraftedExtrusion extrusion{};
    Role role = Role::adds;
    std::uint32_t body = no_index;  // which solid it adds to
    std::uint32_t element = 0;
    bool goes_through = false;  // it is a cut that has no extent of its own
    // The slopes of an outward bevel or a draft, as they are when nothing disturbs them. The loops are then those of
    // their foot, or lie a ledge outside that.
    DraftedForm* spread = nullptr;

    [[nodiscard]] bool is_cut() const { return role == Role::cuts || role == Role::engraves; }
    // It has no depth, and becomes a front cap alone.
    [[nodiscard]] bool is_sheet() const { return !is_cut() && extrusion.back_z == extrusion.front_z; }
    [[nodiscard]] bool is_drafted_at(bool back) const {
        return extrusion.is_drafted() && back == extrusion.draft.top_is_back;
    }
    [[nodiscard]] bool spreads_at(bool back) const {
        if (extrusion.is_drafted()) return is_drafted_at(back);
        return extrusion.edging.bevel.outward && extrusion.has_bevel({.back = back});
    }

    [[nodiscard]] float cap_z(bool back) const { return back ? extrusion.back_z : extrusion.front_z; }
    [[nodiscard]] float wall_z(bool back) const { return back ? extrusion.wall_back_z : extrusion.wall_front_z; }
};

// Whether the later layer takes the place of the earlier one, and hides the faces that it lies against.
inline bool displaces(const Layer& later, const Layer& earlier) {
    if (later.role == Role::inlay && (earlier.role == Role::plate || earlier.role == Role::engraves)) return false;
    if (later.is_sheet()) return earlier.is_sheet();
    // The colours of one element lean into one another. Parting them would leave a groove as deep as their slopes.
    const bool both_spread = later.spread != nullptr && earlier.spread != nullptr;
    const bool both_add = !later.is_cut() && !earlier.is_cut();
    return !(both_spread && both_add && later.element == earlier.element && later.body != earlier.body);
}

}  // namespace glyphmesh::detail
