// The calls on the mesh of the last run.
#include <cstring>
#include <iterator>

#include "handles.hpp"

namespace c_interface {

namespace {

// As `attempt`, and hands `work` the mesh.
template <class Work>
glyphmesh_status attempt_on_mesh(glyphmesh_job* job, const Work& work) {
    return attempt(job, [&]() -> Outcome {
        if (!job->results.mesh) return Failure{GLYPHMESH_BAD_ARGUMENT, "there is no mesh: call glyphmesh_build first"};
        return work(job->results.scene.mesh());
    });
}

// Whether `size` bytes hold `count` items of `item_size` bytes, which start `stride` bytes apart.
Outcome check_room(const void* to, std::size_t size, std::size_t count, std::size_t item_size, std::size_t stride) {
    if (count == 0) return {};
    if (to == nullptr) return is_null("the place to copy to");
    if (size >= item_size && (size - item_size) / stride >= count - 1) return {};
    return Failure{GLYPHMESH_NO_ROOM, std::to_string(size) + " bytes do not hold " + std::to_string(count) +
                                          " items that are " + std::to_string(stride) + " bytes apart"};
}

struct Attribute {
    std::size_t offset;
    std::size_t size;
};

// By GLYPHMESH_POSITION and its fellows.
constexpr Attribute attributes[] = {{offsetof(gm::Vertex, position), sizeof(gm::Vec3)},
                                    {offsetof(gm::Vertex, normal), sizeof(gm::Vec3)},
                                    {offsetof(gm::Vertex, uv), sizeof(gm::Vec2)}};

template <class Index>
Outcome copy_indices(const gm::Mesh& mesh, void* to, std::size_t size) {
    if (mesh.vertices.size() > std::uint64_t{1} << (8 * sizeof(Index))) {
        return Failure{GLYPHMESH_NO_ROOM,
                       "the mesh has " + std::to_string(mesh.vertices.size()) + " vertices: use indices of 4 bytes"};
    }
    if (auto failure = check_room(to, size, mesh.indices.size(), sizeof(Index), sizeof(Index))) return failure;
    for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
        const auto index = static_cast<Index>(mesh.indices[at]);
        std::memcpy(static_cast<std::byte*>(to) + at * sizeof index, &index, sizeof index);
    }
    return {};
}

}  // namespace
}  // namespace c_interface

using namespace c_interface;

glyphmesh_status glyphmesh_copy_attribute(glyphmesh_job* job, int attribute, size_t stride, void* to, size_t size) {
    return attempt_on_mesh(job, [&](const gm::Mesh& mesh) -> Outcome {
        if (attribute < 0 || attribute >= std::ssize(attributes)) {
            return Failure{GLYPHMESH_BAD_ARGUMENT, "there is no attribute " + std::to_string(attribute)};
        }
        const Attribute field = attributes[attribute];
        const std::size_t step = stride == 0 ? field.size : stride;
        if (step < field.size) return Failure{GLYPHMESH_BAD_ARGUMENT, "the stride is less than the attribute's size"};
        if (auto failure = check_room(to, size, mesh.vertices.size(), field.size, step)) return failure;
        for (std::size_t at = 0; at < mesh.vertices.size(); ++at) {
            std::memcpy(static_cast<std::byte*>(to) + at * step,
                        reinterpret_cast<const std::byte*>(&mesh.vertices[at]) + field.offset, field.size);
        }
        return {};
    });
}

glyphmesh_status glyphmesh_copy_indices(glyphmesh_job* job, size_t index_size, void* to, size_t size) {
    return attempt_on_mesh(job, [&](const gm::Mesh& mesh) -> Outcome {
        if (index_size == 2) return copy_indices<std::uint16_t>(mesh, to, size);
        if (index_size == 4) return copy_indices<std::uint32_t>(mesh, to, size);
        return Failure{GLYPHMESH_BAD_ARGUMENT, "an index takes 2 or 4 bytes, not " + std::to_string(index_size)};
    });
}

glyphmesh_status glyphmesh_count_loose_parts(glyphmesh_job* job, size_t* count) {
    return attempt_on_mesh(job, [&](const gm::Mesh& /*mesh*/) -> Outcome {
        if (count == nullptr) return is_null("the place for the count");
        const job::Job& built = *job->results.run->job;
        const gm::Result<std::size_t> parts = built.loose_parts();
        if (!parts) return built.explain(parts.error());
        *count = *parts;
        return {};
    });
}
