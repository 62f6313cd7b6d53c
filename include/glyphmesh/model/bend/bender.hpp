// The stage that bends solids, once they are in their places.
#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <utility>

#include "../../api/options.hpp"
#include "../../core/attributes.hpp"
#include "../../geometry/bending/wrap.hpp"
#include "../../solid/mapping.hpp"
#include "../../solid/solid.hpp"
#include "mending.hpp"
#include "patch.hpp"
#include "probe.hpp"
#include "shells.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail {

inline Result<Slice<Patch>> patches_of(const Solid& solid, Arena& arena) {
    Slice<Patch> patches;
    if (!allocate(arena, solid.surfaces().size, patches)) return out_of_memory;
    for (std::uint32_t index = 0; index < patches.size; ++index) {
        GLYPHMESH_LET(patch, patch_of(solid.surfaces()[index], solid.placement, arena));
        patches[index] = patch;
    }
    return patches;
}

// The patches as a solid again, in place of `unbent`. Its footprint has a grid of its own, since a map may scale.
inline Result<> pass_on_patches(Slice<const Patch> patches, const GlyphInfo& unbent,
                                const std::optional<Box>& glyph_bounds, const Consumer& next, Arena& arena) {
    const Box box = bounds_of(patches);
    const float farthest = greater(greater(-box.low.x, -box.low.y), greater(box.high.x, box.high.y));
    const float step = greater(farthest, limits::least_length) * 0x1p-24F;
    Slice<Surface> storage;
    Array<Point> footprint(arena);
    if (!allocate(arena, patches.size, storage)) return out_of_memory;
    Solid solid(storage, {.pen = {}, .step = step, .uv_offset = {}, .uv_scale = {}});
    solid.info = unbent;
    solid.info.counts = {};
    for (const Patch& patch : patches) {
        solid.add(ListedSurface{patch.vertices, patch.tangents, patch.triangles}, patch.part, {}, box.low.z,
                  box.high.z);
        if (!footprint.make_room(patch.vertices.size + 2)) return out_of_memory;
        for (const Vertex& vertex : patch.vertices) {
            footprint.push_reserved({round_to_integer<std::int32_t>(double{vertex.position.x / step}),
                                     round_to_integer<std::int32_t>(double{vertex.position.y / step})});
        }
    }
    for (const Point aside : {Point{1, 0}, Point{0, 1}}) footprint.push_reserved(footprint[0] + aside);  // never a line
    solid.footprint = footprint.slice();
    solid.info.bounds = box;
    solid.info.centre = centre_of(glyph_bounds.value_or(box));
    if (glyph_bounds) solid.glyph_bounds = &*glyph_bounds;
    return next.take(solid);
}

// Notes whether a bend mirrors space. Where it squashes space flat, it does neither.
struct Handedness {
    bool kept = false;
    bool mirrored = false;

    void note(const Transform& bent) {
        constexpr double squashed = 1.0 / 64;
        const Vec3d x = to_doubles(bent.x_axis);
        const Vec3d y = to_doubles(bent.y_axis);
        const Vec3d z = to_doubles(bent.z_axis);
        const double volume = dot(x, cross(y, z));
        if (volume * volume > squashed * squashed * dot(x, x) * dot(y, y) * dot(z, z))
            (volume > 0 ? kept : mirrored) = true;
    }
};

// Takes solids that are held until their Scope ends. Once a radius proves too small it passes no more on, but goes on
// measuring, so that `finish` can give the least radius for the whole text.
class Bender {
public:
    Bender(const Bend& bend, const Options& options, const Consumer& next, Arena& arena)
        : bend_(bend),
          quality_(static_cast<std::uint32_t>(options.curve_quality)),
          plate_thickness_(options.plate ? options.plate->thickness.value_or(0) : 0),
          is_closed_(options.surfaces == Surfaces{}),
          next_(next),
          arena_(arena) {}

    Result<> take(const Solid& solid) {
        const Arena::Scope scope(arena_);
        GLYPHMESH_LET(patches, patches_of(solid, arena_));
        step_ = solid.placement.step;
        const Box box = bounds_of(patches);
        is_thin_ = is_too_thin(solid);
        if (bend_.cylinder != 0) {
            if (is_thin_)
                return bad_option(Field::bend_cylinder,
                                  "bend.cylinder needs a depth and a plate's thickness of 1/16,384 EM at least");
            reach_ = box_round(reach_.value_or(box), box);
            if (!finish()) return {};
            GLYPHMESH_TRY(wrap_all(patches, box));
        }
        if (bend_.longest_edge > 0) GLYPHMESH_TRY(bend_.map ? apply_map(patches) : cut_long_edges(patches));
        const std::optional<Box> glyph_bounds =
            solid.glyph_bounds != nullptr ? std::optional(bent_box(*solid.glyph_bounds)) : std::nullopt;
        return pass_on_patches(patches, solid.info, glyph_bounds, next_, arena_);
    }

    [[nodiscard]] Result<> finish() const {
        return reach_ ? check_radius(Field::bend_cylinder, bend_.cylinder, *reach_, step_ * grid_per_em) : Result<>{};
    }

private:
    // Roughly where a box goes. The pieces of a glyph are bent one by one, but must all be told the same.
    [[nodiscard]] Box bent_box(const Box& box) const {
        const Vec3 middle = centre_of(box);
        const Vec3 start = bent_point(middle);
        Box bent{start, start};
        for (const float x : {box.low.x, middle.x, box.high.x})
            for (const float y : {box.low.y, box.high.y})
                for (const float z : {box.low.z, box.high.z}) include(bent, bent_point({x, y, z}));
        return bent;
    }

    [[nodiscard]] Vec3 bent_point(Vec3 point) const {
        if (bend_.cylinder != 0) point = wrap()(to_doubles(point)).offset;
        return bend_.map ? bend_.map(point) : point;
    }

    [[nodiscard]] Wrap wrap() const { return {double{bend_.cylinder}, double{step_} * grid_per_em, quality_}; }

    // Flat, a front and a back stay apart at any depth. Turned, they need more than the rounding of x.
    [[nodiscard]] bool is_too_thin(const Solid& solid) const {
        for (const float thickness : {solid.info.bounds.high.z - solid.info.bounds.low.z, plate_thickness_})
            if (thickness > 0 && thickness < 4 * step_) return true;
        return false;
    }

    Result<> bend_all(Slice<Patch> patches, const Cuts& cuts, PointBender bend) {
        Budget triangles(limits::bent_triangles, arena_.allowance, 2 * cost::triangle_visit);
        for (Patch& patch : patches) GLYPHMESH_TRY(bend_patch(patch, cuts, bend, triangles, arena_));
        return {};
    }

    // The patches lie in `box`. False if that many rounds leave a flaw. Not for the caller's map, which may join points
    // on purpose, as at the pole of a sphere.
    Result<bool> bend_and_prove(Slice<Patch> patches, const Box& box, const Cuts& cuts, PointBender bend,
                                std::uint32_t rounds) {
        GLYPHMESH_TRY(bend_all(patches, cuts, bend));
        // On the coarser lattice, floats keep a solid 32 EM across exact when it is moved, as onto a printer's bed.
        // Caps that are not bent should rather keep their heights.
        Skin skin(step_, bend_.cylinder != 0 ? 4 : 256);
        const Box bent = bounds_of(patches);
        const bool stays_far_out = lesser(reach_of(box), reach_of(bent)) > 64 * grid_per_em * step_;
        if (is_thin_ || stays_far_out || !skin.holds(bent)) {  // floats are too coarse for a proof
            for (Patch& patch : patches) drop_collapsed(patch);
            return true;
        }
        GLYPHMESH_TRY(skin.take(patches, arena_));
        const double degrees_per_facet =
            cuts.x_spacing > 0 ? cuts.x_spacing / double{bend_.cylinder} * (180 / half_turn) : 0;
        GLYPHMESH_LET(berths, berths_of(patches, box, cuts.x_spacing, degrees_per_facet, arena_));
        Shells shells(skin, arena_);
        if (!shells.begin(arena_)) return out_of_memory;
        GLYPHMESH_LET(is_mended, SkinMender(skin, bend_.cylinder == 0, arena_).run(berths, rounds));
        if (!is_mended || (is_closed_ && !shells.face_as_before())) return false;
        skin.give(patches);
        return true;
    }

    // The smooth wrap twists slanting walls, which seldom matters. Where it does, the one that keeps planes flat takes
    // more triangles, and leaves only rounding to be mended.
    Result<> wrap_all(Slice<Patch> patches, const Box& box) {
        constexpr std::uint32_t rounds_if_smooth = 6;
        Slice<Patch> tried;
        if (!allocate(arena_, patches.size, tried)) return out_of_memory;
        Wrap cylinder = wrap();
        for (const std::uint32_t rounds : {rounds_if_smooth, limits::bend_rounds}) {
            Arena::Scope scope(arena_);
            std::memcpy(tried.data, patches.data, patches.size * sizeof(Patch));
            Cuts cuts = cylinder.cuts();
            cuts.longest_edge = double{bend_.longest_edge};    // cut only afterwards, a long sliver would stay twisted
            if (box.low.z == box.high.z) cuts.short_edge = 0;  // a flat mesh may get a skirt, which needs good shapes
            GLYPHMESH_LET(is_sound, bend_and_prove(tried, box, cuts, cylinder, rounds));
            if (is_sound) {
                scope.keep();
                std::memcpy(patches.data, tried.data, patches.size * sizeof(Patch));
                return {};
            }
            cylinder.keep_planes_flat(double{box.low.z}, double{box.high.z});
        }
        return bends_into_itself;
    }

    Result<> cut_long_edges(Slice<Patch> patches) {
        const auto unmoved = [](const Vec3d& point) { return Transform{to_floats(point)}; };
        GLYPHMESH_LET(is_sound,
                      bend_and_prove(patches, bounds_of(patches), {.longest_edge = double{bend_.longest_edge}}, unmoved,
                                     limits::bend_rounds));
        return is_sound ? Result<>{} : bends_into_itself;
    }

    Result<> apply_map(Slice<Patch> patches) {
        const ProbedMap map(bend_.map, bounds_of(patches), bend_.longest_edge);
        bool sound = true;
        Handedness handedness;
        GLYPHMESH_TRY(bend_all(patches, {.longest_edge = double{bend_.longest_edge}}, [&](const Vec3d& point) {
            const Transform bent = map(point);
            sound = sound && is_sound(bent);
            handedness.note(bent);
            return bent;
        }));
        if (!sound) return bad_option(Field::bend_map, "bend.map must give numbers from -1e12 to 1e12");
        for (Patch& patch : patches) drop_collapsed(patch);
        if (!handedness.mirrored) return {};
        if (handedness.kept) return bad_option(Field::bend_map, "bend.map folds the solid inside out");
        for (const Patch& patch : patches)
            for (Triangle& triangle : patch.triangles) std::swap(triangle.corner[1], triangle.corner[2]);
        return {};
    }

    Bend bend_;
    std::uint32_t quality_;
    float plate_thickness_;  // 0 if none is set
    bool is_closed_;
    const Consumer& next_;
    Arena& arena_;
    std::optional<Box> reach_;  // of all solids so far
    float step_ = 0;            // these two are of the solid in hand
    bool is_thin_ = false;
};

}  // namespace glyphmesh::detail
GLYPHMESH_END_COLD
