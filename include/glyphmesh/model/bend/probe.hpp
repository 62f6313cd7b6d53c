// The caller's own bend, and how it turns normals and tangents.
#pragma once

#include "../../api/bend.hpp"
#include "../../api/transform.hpp"
#include "../../core/attributes.hpp"
#include "../../core/space.hpp"
#include "../../geometry/vec3d.hpp"

namespace glyphmesh::detail {

// Answers as Wrap does. Slopes are measured between nearby points within the solid's box.
class ProbedMap {
public:
    ProbedMap(const PointMap& map, const Box& box, float longest_edge) : map_(map), box_(box) {
        const Vec3 size = to_floats(to_doubles(box.high) - to_doubles(box.low));
        const float extent = greater(greater(size.x, size.y), size.z);
        const double farthest = greater(length_of(to_doubles(box.low)), length_of(to_doubles(box.high)));
        // Short enough to follow a curve that the cuts can, and long enough to stand out from the rounding of floats.
        step_ = greater(lesser(longest_edge, extent) / 16, static_cast<float>(farthest) * 0x1p-14F);
    }

    Transform operator()(const Vec3d& exact) const {
        const Vec3 point = to_floats(exact);
        Transform bent{map_(point), slope(point, &Vec3::x), slope(point, &Vec3::y), slope(point, &Vec3::z)};
        // Without extent along an axis there is no slope to measure, and the other two give it.
        if (box_.low.x == box_.high.x) bent.x_axis = cross(bent.y_axis, bent.z_axis);
        if (box_.low.y == box_.high.y) bent.y_axis = cross(bent.z_axis, bent.x_axis);
        if (box_.low.z == box_.high.z) bent.z_axis = cross(bent.x_axis, bent.y_axis);
        return bent;
    }

private:
    [[nodiscard]] GLYPHMESH_NOINLINE Vec3 slope(const Vec3& point, float Vec3::*axis) const {
        Vec3 before = point;
        Vec3 after = point;
        before.*axis = greater(point.*axis - step_, box_.low.*axis);
        after.*axis = lesser(point.*axis + step_, box_.high.*axis);
        if (before.*axis >= after.*axis) return {};
        return to_floats((to_doubles(map_(after)) - to_doubles(map_(before))) *
                         (1 / double{after.*axis - before.*axis}));
    }

    PointMap map_;
    Box box_;
    float step_;
};

}  // namespace glyphmesh::detail
