// Moving, turning and scaling each glyph as it is written.
#pragma once

#include "../core/numbers.hpp"
#include "../core/vectors.hpp"
#include "sink.hpp"

namespace glyphmesh {

/// An affine map about a glyph's centre c: a point p becomes c + offset + (p - c).x * x_axis + (p - c).y * y_axis +
/// (p - c).z * z_axis. Normals and tangents follow, and triangles keep facing outward if it mirrors.
struct Transform {
    Vec3 offset{};
    Vec3 x_axis{1, 0, 0};
    Vec3 y_axis{0, 1, 0};
    Vec3 z_axis{0, 0, 1};
};

namespace detail {

struct Matrix {
    Vec3 x;
    Vec3 y;
    Vec3 z;

    Vec3 operator*(Vec3 v) const {
        return {x.x * v.x + y.x * v.y + z.x * v.z, x.y * v.x + y.y * v.y + z.y * v.z,
                x.z * v.x + y.z * v.y + z.z * v.z};
    }
};

constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr float dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec3 scaled(Vec3 v, float factor) { return {v.x * factor, v.y * factor, v.z * factor}; }

inline void include(Box& box, Vec3 p) {
    box = {{lesser(box.low.x, p.x), lesser(box.low.y, p.y), lesser(box.low.z, p.z)},
           {greater(box.high.x, p.x), greater(box.high.y, p.y), greater(box.high.z, p.z)}};
}

inline bool is_sound(const Transform& transform) {
    for (const Vec3* v : {&transform.offset, &transform.x_axis, &transform.y_axis, &transform.z_axis})
        for (const float* value : {&v->x, &v->y, &v->z})
            if (!is_within(*value, -1e12F, 1e12F)) return false;
    return true;
}

class Mapping {
public:
    Mapping(const Transform& transform, Vec3 centre)
        : points_{transform.x_axis, transform.y_axis, transform.z_axis}, centre_(centre), offset_(transform.offset) {
        // Directions take no account of the scale, and must not overflow or vanish with it.
        float largest = 1e-30F;
        for (const Vec3 v : {points_.x, points_.y, points_.z})
            largest = greater(greater(largest, magnitude(v.x)), greater(magnitude(v.y), magnitude(v.z)));
        const Matrix m{scaled(points_.x, 1 / largest), scaled(points_.y, 1 / largest), scaled(points_.z, 1 / largest)};
        sign_ = dot(m.x, cross(m.y, m.z)) < 0 ? -1.0F : 1.0F;
        tangents_ = m;
        normals_ = {scaled(cross(m.y, m.z), sign_), scaled(cross(m.z, m.x), sign_), scaled(cross(m.x, m.y), sign_)};
    }

    [[nodiscard]] bool mirrors() const { return sign_ < 0; }

    [[nodiscard]] Vertex operator()(const Vertex& vertex) const {
        const Vec3& p = vertex.position;
        const Vec3 turned = points_ * Vec3{p.x - centre_.x, p.y - centre_.y, p.z - centre_.z};
        return {{turned.x + (centre_.x + offset_.x), turned.y + (centre_.y + offset_.y),
                 turned.z + (centre_.z + offset_.z)},
                direction(normals_, vertex.normal),
                vertex.uv};
    }
    [[nodiscard]] Tangent operator()(const Tangent& tangent) const {
        return {direction(tangents_, tangent.direction), tangent.handedness * sign_};
    }

private:
    // A direction that is squashed to nothing stays as it was.
    static Vec3 direction(const Matrix& matrix, Vec3 v) {
        const Vec3 mapped = matrix * v;
        const float square = dot(mapped, mapped);
        return square > 1e-30F ? scaled(mapped, 1 / square_root(square)) : v;
    }

    Matrix points_;
    Matrix normals_;
    Matrix tangents_;
    Vec3 centre_;
    Vec3 offset_;
    float sign_;
};

}  // namespace detail
}  // namespace glyphmesh
