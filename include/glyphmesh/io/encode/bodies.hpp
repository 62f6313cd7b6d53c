// A scene as a printer wants it: one welded body for the plate, and one for each colour of the text.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../scene.hpp"
#include "numbering.hpp"
#include "output.hpp"

namespace glyphmesh::detail {

struct PrintMaterial {
    std::string name;
    Colour colour;
};

struct PrintTriangle {
    std::array<std::uint32_t, 3> corners;  // into its body's positions
    std::uint32_t material;
};

struct PrintBody {
    std::uint32_t material = 0;  // which also names it
    std::size_t filament = 0;    // from 0; bodies of one colour share it
    std::vector<Vec3> positions{};
    std::vector<PrintTriangle> triangles{};
};

class PrintBodies {
public:
    // Each solid is welded by itself, so that solids which touch stay manifold.
    Result<> gather(const Scene& scene) {
        for (const bool plates : {true, false}) {
            for (const SceneSolid& solid : scene.solids()) {
                if (solid.is_plate == plates && has_triangles(solid)) GLYPHMESH_TRY(add(scene.mesh(), solid));
            }
        }
        if (bodies_.empty()) return Error{ErrorCode::io_failed, "the mesh has no triangles"};
        move_onto_bed();
        return {};
    }

    // Plates come first.
    [[nodiscard]] const std::vector<PrintBody>& bodies() const { return bodies_; }
    [[nodiscard]] const std::vector<PrintMaterial>& materials() const { return materials_; }

private:
    static bool has_triangles(const SceneSolid& solid) {
        std::size_t indices = 0;
        for (const SceneSurface& surface : solid.surfaces) indices += surface.index_count;
        return indices > 0;
    }

    std::uint32_t material(const std::string& role, const std::optional<Colour>& given) {
        // As in a GLB.
        constexpr Colour default_text{231, 231, 231};
        constexpr Colour default_plate{80, 97, 129};
        const Colour colour = given.value_or(role == "plate" ? default_plate : default_text);
        const std::string full_name = role + ' ' + hex_of(colour);
        const auto [entry, is_new] =
            material_numbers_.try_emplace(full_name, static_cast<std::uint32_t>(materials_.size()));
        if (is_new) materials_.push_back({roles_.insert(role).second ? role : full_name, colour});
        return entry->second;
    }

    std::uint32_t material_of(const SceneSolid& solid, const SceneSurface& surface) {
        if (surface.part == Part::plate) return material("plate", surface.colour);
        return material(surface.colour == solid.colour ? "text" : "bevel", surface.colour);
    }

    std::size_t filament_of(const Colour& colour) {
        return filaments_.try_emplace(hex_of(colour), filaments_.size()).first->second;
    }

    PrintBody& body_of(const SceneSolid& solid) {
        const std::uint32_t number = material(solid.is_plate ? "plate" : "text", solid.colour);
        // Pieces that share a wall can have one colour, as a white letter and an emoji's white do. They stay two
        // bodies.
        if (solid.piece == 0) pieces_by_material_.clear();
        const std::uint32_t earlier_pieces = pieces_by_material_[number]++;
        const auto [entry, is_new] = body_numbers_.try_emplace({number, earlier_pieces}, bodies_.size());
        if (is_new) bodies_.push_back({.material = number, .filament = filament_of(materials_[number].colour)});
        return bodies_[entry->second];
    }

    Result<> add(const Mesh& mesh, const SceneSolid& solid) {
        PrintBody& body = body_of(solid);
        const auto first_position = static_cast<std::uint32_t>(body.positions.size());
        const std::size_t first_triangle = body.triangles.size();
        VectorNumbering numbering;
        const auto corner = [&](const Vec3& position) {
            const auto [number, is_new] = numbering.add(position);
            if (is_new) body.positions.push_back(position);
            return first_position + number;
        };
        for (const SceneSurface& surface : solid.surfaces) {
            const std::span<const std::uint32_t> indices = indices_of(mesh, surface);
            if (indices.empty()) continue;
            const std::uint32_t surface_material = material_of(solid, surface);
            for (std::size_t first = 0; first < indices.size(); first += 3) {
                const Vec3& a = mesh.vertices[indices[first]].position;
                const Vec3& b = mesh.vertices[indices[first + 1]].position;
                const Vec3& c = mesh.vertices[indices[first + 2]].position;
                if (a == b || b == c || c == a) continue;  // 3MF forbids it, and its neighbours meet without it
                body.triangles.push_back({{corner(a), corner(b), corner(c)}, surface_material});
            }
        }
        return check_solid(body.positions, std::span(body.triangles).subspan(first_triangle));
    }

    // The bed lies where no coordinate is negative. A transform in the file would not do: PrusaSlicer applies that to
    // the first body only.
    void move_onto_bed() {
        Vec3 low = bodies_.front().positions.front();
        for (const PrintBody& body : bodies_) {
            for (const auto& [x, y, z] : body.positions) low = {lesser(low.x, x), lesser(low.y, y), lesser(low.z, z)};
        }
        for (PrintBody& body : bodies_) {
            for (Vec3& position : body.positions)
                position = {position.x - low.x, position.y - low.y, position.z - low.z};
        }
    }

    // Where every edge has its reverse, the edges' hashes cancel.
    static Result<> check_solid(std::span<const Vec3> positions, std::span<const PrintTriangle> triangles) {
        std::uint64_t unpaired = 0;
        double volume = 0;
        for (const PrintTriangle& triangle : triangles) {
            const auto [a, b, c] = triangle.corners;
            for (const auto& [from, to] : {std::pair{a, b}, std::pair{b, c}, std::pair{c, a}}) {
                unpaired += mix(mix(0, from), to) - mix(mix(0, to), from);
            }
            volume += volume_under(positions[a], positions[b], positions[c], positions[triangles[0].corners[0]].z);
        }
        if (unpaired != 0 || triangles.empty()) {
            return Error{ErrorCode::io_failed, "3MF holds only closed solids, with a depth and all their surfaces"};
        }
        if (volume < 0) return Error{ErrorCode::io_failed, "3MF holds only counter-clockwise triangles"};
        return {};
    }

    // Between a triangle and the plane at `floor_z`, times six. Negative for one that faces that plane.
    static double volume_under(const Vec3& a, const Vec3& b, const Vec3& c, double floor_z) {
        const double doubled_area =
            (double{b.x} - a.x) * (double{c.y} - a.y) - (double{b.y} - a.y) * (double{c.x} - a.x);
        return doubled_area * (double{a.z} + b.z + c.z - 3 * floor_z);
    }

    std::vector<PrintBody> bodies_;
    std::vector<PrintMaterial> materials_;
    std::map<std::string, std::uint32_t> material_numbers_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> body_numbers_;  // by material and earlier pieces
    std::map<std::uint32_t, std::uint32_t> pieces_by_material_;                    // in the current row
    std::map<std::string, std::size_t> filaments_;                                 // by colour
    std::set<std::string> roles_;
};

}  // namespace glyphmesh::detail
