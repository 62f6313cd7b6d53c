#include "bake_mesh.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace cli {

namespace {

// So that a count fits in 16 bits too, and no index is the one that restarts a strip in OpenGL.
constexpr std::size_t most_vertices = UINT16_MAX;

// How many steps a position may move along x and along y to find a free place.
constexpr int longest_nudge = 4;

constexpr const char* ways_to_simplify = "lower --quality or --bevel-segments";

using Nudge = std::array<int, 2>;

std::vector<Nudge> nudges_from_shortest() {
    std::vector<Nudge> nudges;
    for (int x = -longest_nudge; x <= longest_nudge; ++x) {
        for (int y = -longest_nudge; y <= longest_nudge; ++y) nudges.push_back({x, y});
    }
    const auto squared = [](const Nudge& nudge) { return nudge[0] * nudge[0] + nudge[1] * nudge[1]; };
    std::stable_sort(nudges.begin(), nudges.end(), [&](Nudge a, Nudge b) { return squared(a) < squared(b); });
    return nudges;
}

// Gives each distinct position a place of its own. A nudge keeps its z, so that caps stay flat.
class Places {
public:
    Places(float em_size, const std::string& subject) : scale_(steps_per_em / double{em_size}), subject_(subject) {}

    BakedMesh::Position of(const gm::Vec3& position) {
        const auto [entry, is_new] = given_.try_emplace({position.x, position.y, position.z});
        if (is_new) entry->second = take_nearest_free(position);
        return entry->second;
    }

private:
    BakedMesh::Position take_nearest_free(const gm::Vec3& position) {
        static const std::vector<Nudge> nudges = nudges_from_shortest();
        for (const auto& [x, y] : nudges) {
            const BakedMesh::Position place{to_16_bits(position.x * scale_ + x, subject_),
                                            to_16_bits(position.y * scale_ + y, subject_),
                                            to_16_bits(position.z * scale_, subject_)};
            if (taken_.insert(place).second) return place;
        }
        throw Failure(subject_ + " has details too fine for the 16 bits of a .h file; " + ways_to_simplify);
    }

    double scale_;
    const std::string& subject_;
    std::map<std::array<float, 3>, BakedMesh::Position> given_;
    std::set<BakedMesh::Position> taken_;
};

BakedMesh::Normal round_normal(const gm::Vec3& normal) {
    const auto narrow = [](float part) { return static_cast<std::int8_t>(std::lround(part * INT8_MAX)); };
    return {narrow(normal.x), narrow(normal.y), narrow(normal.z)};
}

}  // namespace

BakedMesh round_mesh(const gm::Mesh& mesh, float em_size, const std::string& subject) {
    BakedMesh baked;
    Places places(em_size, subject);
    std::map<std::pair<BakedMesh::Position, BakedMesh::Normal>, std::uint16_t> numbers;
    std::vector<std::uint16_t> renumbered;
    for (const gm::Vertex& vertex : mesh.vertices) {
        const std::pair rounded{places.of(vertex.position), round_normal(vertex.normal)};
        const auto [entry, is_new] = numbers.try_emplace(rounded, static_cast<std::uint16_t>(numbers.size()));
        renumbered.push_back(entry->second);
        if (!is_new) continue;
        if (numbers.size() > most_vertices) {
            throw Failure(subject + " has more than 65,535 vertices, which the 16 bits of a .h file cannot number; " +
                          ways_to_simplify);
        }
        baked.positions.push_back(rounded.first);
        baked.normals.push_back(rounded.second);
    }
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        baked.triangles.push_back(
            {renumbered[mesh.indices[at]], renumbered[mesh.indices[at + 1]], renumbered[mesh.indices[at + 2]]});
    }
    return baked;
}

}  // namespace cli
