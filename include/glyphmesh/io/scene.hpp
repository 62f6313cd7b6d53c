// A sink that remembers the solid, the part and the colour that each triangle belongs to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../api/colour.hpp"
#include "../api/mesh.hpp"
#include "../api/sink.hpp"
#include "../api/text.hpp"

namespace glyphmesh {

/// The colours that a Scene gives its solids. A piece of a colour glyph keeps its own, on its bevel too.
struct SceneColours {
    std::optional<Colour> text{};
    std::optional<Colour> plate{};
    std::optional<Colour> bevel{};  ///< Of the text. Unset: as the rest of its solid.
    /// By PlacedGlyph::style_id, in place of `text`. Mixed styles on a plate need Plate::separate.
    std::map<std::uint32_t, Colour> styles{};
};

/// One part of one solid, as stretches of the scene's mesh. Its triangles name only its own vertices.
struct SceneSurface {
    Part part = Part::front;         ///< Part::plate for all of a plate.
    std::optional<Colour> colour{};  ///< Unset if none was given for it.
    std::size_t first_vertex = 0;
    std::size_t vertex_count = 0;
    std::size_t first_index = 0;
    std::size_t index_count = 0;
};

/// What a GlyphInfo announced.
struct SceneSolid {
    std::string name{};  ///< Its number and its first 32 characters, as in "0 H" or "1 plate". Well-formed UTF-8.
    std::optional<Colour> colour{};  ///< Of the solid as a whole. Its bevel, or a plate that it holds, may differ.
    bool is_plate = false;           ///< As GlyphInfo::is_plate.
    std::vector<SceneSurface> surfaces{};
    std::uint32_t piece = 0;  ///< As GlyphInfo::piece. The pieces of a colour glyph have one name.
};

namespace detail {

inline void append_utf8(std::string& out, char32_t character) {
    const unsigned following = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x1'0000 ? 2 : 3;
    constexpr unsigned lead[] = {0, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(lead[following] | character >> (6 * following));
    for (unsigned left = following; left-- > 0;) out += static_cast<char>(0x80U | (character >> (6 * left) & 0x3FU));
}

// A copy of a text in its own encoding, so that offsets into it hold.
class OwnedText {
public:
    explicit OwnedText(const Text& text)
        : storage_((text.size() * text.unit_size() + 3) / 4), size_(text.size()), unit_size_(text.unit_size()) {
        if (size_ > 0) std::memcpy(storage_.data(), text.data(), size_ * unit_size_);
    }

    // As well-formed UTF-8. The length is capped because every mark of a cluster stands for all of its characters.
    [[nodiscard]] std::string excerpt(std::uint32_t begin, std::uint32_t end) const {
        constexpr int most_characters = 32;
        const Text text = view();
        std::string out;
        for (int count = 0; count < most_characters && begin < end && begin < text.size(); ++count) {
            const Decoded decoded = decode(text, begin);
            append_utf8(out, decoded.character);
            begin = decoded.end;
        }
        return out;
    }

private:
    [[nodiscard]] Text view() const {
        if (storage_.empty()) return {};
        if (unit_size_ == 1) return {reinterpret_cast<const char*>(storage_.data()), size_};
        if (unit_size_ == 2) return {reinterpret_cast<const char16_t*>(storage_.data()), size_};
        return {storage_.data(), size_};
    }

    std::vector<char32_t> storage_;
    std::size_t size_;
    std::size_t unit_size_;
};

inline const char* name_of(Part part) {
    constexpr const char* names[] = {"front", "back", "wall", "bevel", "plate"};
    return names[static_cast<std::size_t>(part)];
}

}  // namespace detail

/// A Mesh that also records its solids, their parts and their colours, for GLB, OBJ and 3MF. Only a Mesher should
/// write to it.
class Scene {
public:
    /// Solids are named from `text`, which should be the text that is meshed. The scene keeps a copy.
    explicit Scene(Text text = {}, SceneColours colours = {}) : text_(text), colours_(std::move(colours)) {}

    /// These two are for a scene of several calls, and hold for what is meshed from now on.
    void set_text(Text text) { text_ = detail::OwnedText(text); }
    void set_colours(SceneColours colours) { colours_ = std::move(colours); }

    /// All that has been written, in one piece.
    [[nodiscard]] const Mesh& mesh() const { return mesh_; }
    /// In the order of the mesh. Lasts until more is written.
    [[nodiscard]] std::span<const SceneSolid> solids() const { return solids_; }
    /// The first 32 characters of the text that its first solid came from, as well-formed UTF-8.
    [[nodiscard]] const std::string& name() const { return name_; }

    // The calls of a Sink.

    [[nodiscard]] std::size_t base_index() const { return mesh_.vertices.size(); }
    void begin_glyph(const GlyphInfo& info) {
        if (solids_.empty()) name_ = text_.excerpt(0, UINT32_MAX);
        const std::string label = info.is_plate ? "plate" : text_.excerpt(info.glyph.text_begin, info.glyph.text_end);
        if (info.piece == 0 || solids_.empty()) ++glyph_count_;
        solids_.push_back({.name = std::to_string(glyph_count_ - 1) + (label.empty() ? "" : " ") + label,
                           .colour = colour_of(info),
                           .is_plate = info.is_plate,
                           .piece = info.piece});
        solid_has_own_colour_ = info.colour.has_value();
    }
    void begin_part(Part part) {
        if (solids_.empty()) begin_glyph({});
        if (solids_.back().is_plate) part = Part::plate;
        solids_.back().surfaces.push_back({.part = part,
                                           .colour = colour_of(part),
                                           .first_vertex = mesh_.vertices.size(),
                                           .first_index = mesh_.indices.size()});
    }
    void vertex(const Vertex& added) {
        ++current_surface().vertex_count;
        mesh_.vertices.push_back(added);
    }
    void triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        current_surface().index_count += 3;
        mesh_.indices.insert(mesh_.indices.end(), {a, b, c});
    }
    MeshSpans<std::uint32_t> append(Counts counts) {
        SceneSurface& surface = current_surface();
        surface.vertex_count += counts.vertices;
        surface.index_count += 3 * counts.triangles;
        return mesh_.append(counts);
    }

private:
    SceneSurface& current_surface() {
        if (solids_.empty() || solids_.back().surfaces.empty()) begin_part(Part::front);
        return solids_.back().surfaces.back();
    }

    [[nodiscard]] std::optional<Colour> colour_of(const GlyphInfo& info) const {
        if (info.is_plate) return colours_.plate;
        if (info.colour) return info.colour;
        const auto style = colours_.styles.find(info.glyph.style_id);
        if (style == colours_.styles.end()) return colours_.text;
        for (const PlacedGlyph& glyph : info.glyphs) {
            if (glyph.style_id != style->first) return colours_.text;
        }
        return style->second;
    }

    [[nodiscard]] std::optional<Colour> colour_of(Part part) const {
        if (part == Part::plate) return colours_.plate;
        if (part == Part::bevel && colours_.bevel && !solid_has_own_colour_) return colours_.bevel;
        return solids_.back().colour;
    }

    detail::OwnedText text_;
    SceneColours colours_;
    std::string name_;
    Mesh mesh_;
    std::vector<SceneSolid> solids_;
    std::size_t glyph_count_ = 0;
    bool solid_has_own_colour_ = false;
};

namespace detail {

inline std::span<const Vertex> vertices_of(const Mesh& mesh, const SceneSurface& surface) {
    return std::span(mesh.vertices).subspan(surface.first_vertex, surface.vertex_count);
}

inline std::span<const std::uint32_t> indices_of(const Mesh& mesh, const SceneSurface& surface) {
    return std::span(mesh.indices).subspan(surface.first_index, surface.index_count);
}

}  // namespace detail
}  // namespace glyphmesh
