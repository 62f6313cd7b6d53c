// The definitions of LiveText's calls.
#pragma once

#include <utility>

#include "../api/live_text.hpp"
#include "../core/attributes.hpp"
#include "../core/linkage.hpp"
#include "input_copies.hpp"
#include "input_digest.hpp"
#include "mesher_calls.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh {

GLYPHMESH_INLINE LiveText::LiveText() = default;
GLYPHMESH_INLINE LiveText::~LiveText() = default;
GLYPHMESH_INLINE LiveText::LiveText(LiveText&& other) noexcept { *this = std::move(other); }
GLYPHMESH_INLINE LiveText& LiveText::operator=(LiveText&& other) noexcept {
    std::swap(state_, other.state_);
    std::swap(held_, other.held_);
    std::swap(spare_, other.spare_);
    return *this;
}

GLYPHMESH_INLINE void LiveText::clear() {
    held_.mesh.clear();
    state_ = {};
}

GLYPHMESH_INLINE Result<Updated> LiveText::update(Mesher& mesher, const Source& source, const Options& options) {
    return refresh(detail::fields_of(source), options,
                   [&](Mesh& mesh) { return mesher.extrude(source, options, mesh); });
}
GLYPHMESH_INLINE Result<Updated> LiveText::update(FullLayout /*kind*/, Mesher& mesher, const Font& font,
                                                  const Text& text, const Options& options) {
    return update(mesher, {font, text}, options);
}
GLYPHMESH_INLINE Result<Updated> LiveText::update(PlainLayout /*kind*/, Mesher& mesher, const Font& font,
                                                  const Text& text, const Options& options) {
    return refresh({.font = &font, .text = text}, options,
                   [&](Mesh& mesh) { return mesher.text<PlainLayout>(font, text, options, mesh); });
}

GLYPHMESH_INLINE Result<Updated> LiveText::refresh(const detail::SourceFields& source, const Options& options,
                                                   detail::FunctionRef<Result<Built>(Mesh&)> build) {
    const std::uint64_t digest = detail::Digest().add(source, options).value();
    const bool may_have_moved = static_cast<bool>(options.bend.map);
    if (digest == state_.digest && !may_have_moved) return Updated{false};

    spare_.mesh.clear();
    const Result<Built> built = build(spare_.mesh);
    if (!built) return built.error();
    State state{digest, source.font != nullptr ? *source.font : Font{}, source.text, options, *built};
    const auto own_inputs = [&](detail::Copier copier) {
        copier.own(state.text);
        copier.own(state.options);
        return copier.size();
    };
    spare_.copies.resize(own_inputs(detail::Copier()));
    own_inputs(detail::Copier(spare_.copies.data()));

    // What changes once will change again. The next spare is made ready now, while a failure still spoils nothing.
    Memory larger;
    const auto outgrown = [&](const auto& old, const auto& fresh, auto& replacement) {
        if (!state_.digest || old.capacity() >= fresh.capacity()) return false;
        replacement.reserve(fresh.capacity());
        return true;
    };
    const bool more_vertices = outgrown(held_.mesh.vertices, spare_.mesh.vertices, larger.mesh.vertices);
    const bool more_indices = outgrown(held_.mesh.indices, spare_.mesh.indices, larger.mesh.indices);
    const bool more_copies = outgrown(held_.copies, spare_.copies, larger.copies);

    state_ = state;
    std::swap(held_, spare_);
    if (more_vertices) spare_.mesh.vertices.swap(larger.mesh.vertices);
    if (more_indices) spare_.mesh.indices.swap(larger.mesh.indices);
    if (more_copies) spare_.copies.swap(larger.copies);
    return Updated{true};
}

}  // namespace glyphmesh
GLYPHMESH_END_COLD
