// Runs one meshing call in each kind of memory that the settings ask for, and checks what it writes.
#pragma once

#include <cstdlib>
#include <cstring>
#include <functional>

#include "checks.hpp"
#include "settings.hpp"

namespace fuzz {

// `size` bytes that start misaligned, hold no zeros, and end where ASan watches.
class Buffer {
public:
    Buffer(std::size_t size, std::size_t misalignment) : bytes_(size + misalignment), start_(misalignment) {
        if (!bytes_.empty()) std::memset(bytes_.data(), 0xA5, bytes_.size());
    }
    std::span<std::byte> span() { return std::span(bytes_).subspan(start_); }

private:
    std::vector<std::byte> bytes_;
    std::size_t start_;
};

// An allocator whose nth call fails if bit n % 16 of `failures` is set. The leak checker sees what is not released.
inline gm::Allocator failing_allocator(unsigned& failures) {
    const auto allocate = [](void* context, std::size_t size) {
        unsigned& bits = *static_cast<unsigned*>(context);
        bits = bits >> 1U | (bits & 1U) << 15U;
        return (bits >> 15U) != 0 ? nullptr : std::malloc(size);
    };
    return {&failures, allocate, [](void*, void* block, std::size_t) { std::free(block); }};
}

template <class T>
bool lacked_memory(const gm::Result<T>& result) {
    return !result && result.error().code() == gm::ErrorCode::out_of_memory;
}

template <class T>
bool lacked_work(const gm::Result<T>& result) {
    return !result && std::strstr(result.error().message(), "work allowance") != nullptr;
}

using MeshingCall = std::function<gm::Result<gm::Built>(gm::Mesher&, Recording&)>;

struct Meshed {
    Recording recording;
    gm::Result<gm::Built> built;

    Meshed(const MeshingCall& call, gm::Mesher& mesher) : built(call(mesher, recording)) {}

    // Another Mesher gives the same mesh or the same error, unless it may run out of memory and does. What is cached
    // takes no work, so either may be alone in using up its allowance.
    void compare(const MeshingCall& call, gm::Mesher& mesher, bool may_lack_memory) const {
        const Meshed other(call, mesher);
        if ((may_lack_memory && lacked_memory(other.built)) || lacked_work(built) || lacked_work(other.built)) return;
        require(other.built.error().message() == built.error().message(), "the same call gave another error");
        check_same(recording.mesh, other.recording.mesh);
    }
};

// Returns what the call gave on the heap.
inline Meshed mesh_in_any_memory(const Settings& settings, const MeshingCall& call) {
    gm::Mesher on_heap;
    Meshed meshed(call, on_heap);
    const gm::Mesh& mesh = meshed.recording.mesh;
    require(!lacked_memory(meshed.built), "the heap ran out");
    require(!meshed.built || meshed.built->counts == gm::Counts{mesh.vertices.size(), mesh.indices.size() / 3},
            "the counts are not those of the mesh");
    if (settings.has(Field::repeat)) meshed.compare(call, on_heap, false);
    if (settings.has(Field::buffer)) {
        const std::size_t enough = on_heap.peak_memory() + 8;
        const std::size_t size = std::min(enough, enough * (settings[Field::buffer] / 8) / 6000);
        Buffer buffer(size, settings[Field::buffer] % 8);
        gm::Mesher in_buffer(buffer.span());
        meshed.compare(call, in_buffer, size < enough);
        if (settings.has(Field::repeat)) meshed.compare(call, in_buffer, size < enough);
    }
    if (unsigned failures = settings[Field::allocations]; failures != 0) {
        gm::Mesher starved(failing_allocator(failures));
        meshed.compare(call, starved, true);
        failures = 0;
        meshed.compare(call, starved, false);
    }
    if (settings.has(Field::stop)) {
        gm::Mesher stopped;
        require(static_cast<bool>(stopped.set_work_allowance(1e-7F * static_cast<float>(1 + settings[Field::stop]))),
                "an allowance was refused");
        meshed.compare(call, stopped, false);
        require(static_cast<bool>(stopped.set_work_allowance(1)), "an allowance was refused");
        meshed.compare(call, stopped, false);
    }
    return meshed;
}

// Only a text tells the size that it was fitted to, which the checks need.
inline gm::Options without_fit(gm::Options options) {
    options.fit_width = options.fit_height = std::nullopt;
    return options;
}

// For a source of any size, which a longest edge could cut into millions of triangles. Those are only slow.
inline gm::Options with_few_cuts(gm::Options options) {
    options.bend.longest_edge = 0;
    options.bend.map = {};
    return options;
}

// From the origin. It serves as the EM of a source whose own is not known, and whose grid is no coarser.
inline float reach_of(const gm::Box& box) { return std::max({-box.low.x, -box.low.y, box.high.x, box.high.y}); }

// Each is a shape that can be written, and only the last is cut.
inline void check_layers(const gm::Source& source, const gm::Options& options) {
    const gm::Result<std::vector<gm::FlatLayer>> layers = gm::Mesher().layers(source, options);
    if (!layers) return;
    for (const gm::FlatLayer& layer : *layers) {
        require(!layer.shape.outline().empty() && std::isfinite(layer.height), "a layer is empty, or has no height");
        require(!layer.is_cut || &layer == &layers->back(), "a cut is not the last layer");
    }
}

// Sets the instance and the axes that the settings choose.
inline gm::Font varied(gm::Font font, const Settings& settings) {
    if (settings.has(Field::instance)) {
        if (const auto instance = font.with_instance(settings[Field::instance] % 32)) font = *instance;
    }
    for (const unsigned value : settings.all(Field::axis)) {
        const gm::FontAxis axis = font.axis(value % 8 % (font.axis_count() + 1));
        const float margin = (axis.maximum - axis.minimum) / 8;
        const float position = number_of(value / 8 * 8, axis.minimum - margin, axis.maximum + margin);
        if (const auto moved = font.with_axis(axis.tag.view(), position)) font = *moved;
    }
    return font;
}

}  // namespace fuzz
