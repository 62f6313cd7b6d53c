// TrueType outlines: components are gathered into one list of points, which then becomes lines and curves.
#pragma once

#include <cstdint>

#include "../api/result.hpp"
#include "../core/arena.hpp"
#include "../core/array.hpp"
#include "../core/attributes.hpp"
#include "../core/budget.hpp"
#include "../core/limits.hpp"
#include "../core/outline.hpp"
#include "face.hpp"
#include "fixed_point.hpp"
#include "glyf_contours.hpp"
#include "glyf_records.hpp"
#include "grid_map.hpp"
#include "hmtx.hpp"

namespace glyphmesh::detail {

// Reads one glyph's points, in fine units.
class GlyfReader {
public:
    GlyfReader(const Face& face, Arena& arena) : face_(face), arena_(arena), points_(arena) {}

    Result<> read(std::uint32_t glyph) {
        if (!append(glyph, 0)) return status_;
        if (!is_within_fine_reach(origin_, 0)) return glyph_too_large;
        return {};
    }

    [[nodiscard]] Slice<GlyfPoint> points() const { return points_.slice(); }
    [[nodiscard]] std::uint32_t contour_count() const { return contours_; }
    // The x that is to become 0, so that the glyph has the side bearing that hmtx gives it.
    [[nodiscard]] std::int64_t origin() const { return origin_; }

private:
    // The recursive calls pass on only a bool, to keep their frames small.
    bool succeeds(const Result<>& result) {
        if (!result) status_ = result;
        return static_cast<bool>(result);
    }

    bool append(std::uint32_t glyph, std::uint32_t depth) {
        const Bytes record = start(glyph);
        if (record.i16(0) > 0) return succeeds(append_simple(glyph, record));
        if (!is_composite(record)) return static_cast<bool>(status_);

        const Slice<const GlyfPoint> offsets = read_offsets(glyph, record, depth);
        const std::uint32_t first = points_.size();
        Component component = Component::first(record);
        for (const GlyfPoint& offset : offsets) {
            const std::int64_t own_origin = origin_;
            const std::uint32_t added = points_.size();
            if (!append(component.glyph(), depth + 1) || !place(component, offset.at, first, added)) return false;
            if (!component.gives_metrics()) origin_ = own_origin;
            component = component.next();
        }
        return static_cast<bool>(status_);
    }

    // The glyph's record, or nothing on a failure.
    Bytes start(std::uint32_t glyph) {
        const Result<Bytes> record = glyph < face_.glyph_count ? glyf_record(face_, glyph)
                                                               : damaged("a component of the glyph is not in the font");
        if (!record) status_ = record.error();
        origin_ = std::int64_t{record->i16(2) - left_side_bearing(face_, glyph)} * fine_per_unit;
        return *record;
    }

    Result<> append_simple(std::uint32_t glyph, Bytes record) {
        const std::uint32_t first = points_.size();
        const std::uint32_t count = simple_point_count(record);
        // Contours have at least one point each, so the limit on points bounds the work on them too.
        if (record.u16(0) > count) return damaged_glyf;
        if (first + count > limits::outline_points) return too_many_points;
        if (!points_.resize(first + count)) return out_of_memory;
        contours_ += record.u16(0);
        const Slice<GlyfPoint> added{points_.data() + first, count};
        GLYPHMESH_TRY(read_simple_glyph(record, added));
        return face_.coordinates.is_varied()
                   ? face_.variations->vary_points(face_, glyph, added, origin_, arena_, variation_steps_)
                   : Result<>{};
    }

    GLYPHMESH_BEGIN_COLD

    // A composite's offsets after variation, one for each component; none on a failure.
    Slice<GlyfPoint> read_offsets(std::uint32_t glyph, Bytes record, std::uint32_t depth) {
        const auto fail = [&](const Error& error) {
            status_ = error;
            return Slice<GlyfPoint>{};
        };
        const std::uint32_t count = component_count(record);
        if (count == 0) return fail(damaged_glyf);
        if (depth == limits::composite_depth)
            return fail(past_limit("the glyph's components nest too deep, or contain themselves"));
        if (!components_.spend(count)) return fail(past_limit("the glyph has too many components"));
        const Slice<GlyfPoint> offsets{arena_.allocate<GlyfPoint>(count), count};
        if (offsets.data == nullptr) return fail(out_of_memory);
        Component component = Component::first(record);
        for (GlyfPoint& offset : offsets) {
            offset = {{component.argument(0) * fine_per_unit, component.argument(1) * fine_per_unit}, 0};
            component = component.next();
        }
        if (face_.coordinates.is_varied() &&
            !succeeds(face_.variations->vary_points(face_, glyph, offsets, origin_, arena_, variation_steps_)))
            return {};
        return offsets;
    }

    // Transforms and moves the component's points, which start at `added`. Its composite's start at `first`.
    bool place(const Component& component, Point offset, std::uint32_t first, std::uint32_t added) {
        const Slice<GlyfPoint> points{points_.data() + added, points_.size() - added};
        const bool stays = component.has_offset() && offset == Point{0, 0} && !component.has_matrix();
        if (stays || points.empty()) return true;
        const Component::Matrix matrix =
            component.has_matrix() ? component.matrix() : Component::Matrix{0x4000, 0, 0, 0x4000};
        const auto new_x = [&](Point at) { return round_shift(dot(at, {matrix.xx, matrix.xy}), 14); };
        const auto new_y = [&](Point at) { return round_shift(dot(at, {matrix.yx, matrix.yy}), 14); };
        std::int64_t dx = offset.x;
        std::int64_t dy = offset.y;
        if (!component.has_offset()) {
            const std::uint32_t anchor = first + static_cast<std::uint32_t>(component.argument(0));
            const auto own = static_cast<std::uint32_t>(component.argument(1));
            if (anchor >= added || own >= points.size)
                return succeeds(damaged("a component is placed by a point that does not exist"));
            dx = points_[anchor].at.x - new_x(points[own].at);
            dy = points_[anchor].at.y - new_y(points[own].at);
        } else if (component.scales_offset()) {
            const auto length = [](Point row) { return whole_root(dot(row, row)); };
            dx = round_shift(dx * length({matrix.xx, matrix.xy}), 14);
            dy = round_shift(dy * length({matrix.yx, matrix.yy}), 14);
        }
        const bool has_matrix = component.has_matrix();
        for (GlyfPoint& point : points) {
            const std::int64_t x = (has_matrix ? new_x(point.at) : point.at.x) + dx;
            const std::int64_t y = (has_matrix ? new_y(point.at) : point.at.y) + dy;
            if (!is_within_fine_reach(x, y)) return succeeds(glyph_too_large);
            point.at = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
        }
        return true;
    }

    GLYPHMESH_END_COLD

    const Face& face_;
    Arena& arena_;
    Array<GlyfPoint> points_;
    std::uint32_t contours_ = 0;
    std::int64_t origin_ = 0;  // of the glyph that was appended last
    Budget components_{limits::components, arena_.allowance, cost::component};
    Budget variation_steps_{face_.variation_steps, arena_.allowance, cost::variation_step};
    Result<> status_;
};

inline Result<> read_glyf_outline(const Face& face, std::uint32_t glyph, Arena& arena, Array<GridStep>& out) {
    GlyfReader reader(face, arena);
    GLYPHMESH_TRY(reader.read(glyph));
    const Slice<GlyfPoint> points = reader.points();
    if (points.empty()) return {};
    if (!out.resize(points.size + reader.contour_count())) return out_of_memory;
    const GlyfPlacer place(reader.origin(), wrapping(scale_to_em(face).xx));
    GLYPHMESH_LET(end, face.cubic_glyf ? write_cubic_contours(points, place, out.data())
                                       : write_contours(points, place, out.data()));
    out.truncate(static_cast<std::uint32_t>(end - out.data()));
    return {};
}

}  // namespace glyphmesh::detail
