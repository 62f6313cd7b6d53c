// Advances and the font's own metrics at a variable font's axis values.
#pragma once

#include <cstdint>

#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "face.hpp"
#include "glyf_records.hpp"
#include "gvar.hpp"
#include "hmtx.hpp"
#include "variation_store.hpp"

namespace glyphmesh::detail {

// Without HVAR, advances vary with the outline's phantom points, and a composite may take a component's.
inline std::int32_t advance_by_phantom_points(const Face& face, std::uint32_t glyph, Budget& budget) {
    for (std::uint32_t depth = 0;; ++depth) {
        const Bytes record = *glyf_record(face, glyph);
        const std::uint32_t components = is_composite(record) ? component_count(record) : 0;
        std::uint32_t giver = not_found;
        Component component = Component::first(record);
        for (std::uint32_t index = 0; index < components; ++index, component = component.next()) {
            if (component.gives_metrics()) giver = component.glyph();
        }
        if (!budget.spend(components) || giver >= face.glyph_count || depth == limits::composite_depth) {
            return stored_advance(face, glyph) +
                   phantom_advance_delta(face, glyph, components + simple_point_count(record), budget);
        }
        glyph = giver;
    }
}

inline std::int32_t varied_advance(const Face& face, std::uint32_t glyph, Budget& budget) {
    if (face.hvar.empty() && has_glyf(face)) return advance_by_phantom_points(face, glyph, budget);
    const DeltaIndex index = map_delta_index(face.hvar.follow32(8), glyph);
    const VariationStore store(face.hvar.follow32(4));
    budget.spend(store.column_count(index.outer));
    return stored_advance(face, glyph) + store.delta(index, face.coordinates);
}

// What MVAR adds to the metric with that tag.
inline std::int32_t mvar_delta(const Face& face, Tag metric) {
    const Bytes mvar = find_table(face, tag("MVAR"));
    const std::uint32_t stride = mvar.u16(6);
    const std::uint32_t index = stride >= 8 ? mvar.find<4>(12, mvar.u16(8), stride, metric) : not_found;
    if (index == not_found) return 0;
    const Bytes record = mvar.from(12 + stride * index);
    return VariationStore(mvar.follow16(10)).delta({record.u16(4), record.u16(6)}, face.coordinates);
}

}  // namespace glyphmesh::detail
