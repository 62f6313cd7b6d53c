// LiveText: a text and its mesh, rebuilt only when something has changed.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

#include "mesh.hpp"
#include "mesher.hpp"
#include "same_options.hpp"

namespace glyphmesh {

/// What LiveText::update did.
struct Updated {
    bool rebuilt = false;  ///< The mesh is new, and wants uploading again.
};

/// Holds the font, text and options of its last successful update, and their mesh. It copies the text and all that the
/// options borrow, so only the fonts' bytes must outlive it. It lives on the heap. Once it has changed it keeps room
/// for two meshes, and allocates only for a text or a mesh that is larger than any before.
class LiveText {
public:
    LiveText() = default;
    /// The other is left empty.
    LiveText(LiveText&& other) noexcept { swap(other); }
    /// Exchanges the two.
    LiveText& operator=(LiveText&& other) noexcept {
        swap(other);
        return *this;
    }
    ~LiveText() = default;

    /// Rebuilds the mesh if the font, its axes, the text, the options or `Kind` differ in value from those held; cheap
    /// enough to call for every frame. The arguments may be this object's own font(), text() and options(). After an
    /// error it holds what it held before, mesh and all.
    template <class Kind = FullLayout>
    Result<Updated> update(Mesher& mesher, const Font& font, const Text& text, const Options& options) {
        const LaidOut layout = std::is_same_v<Kind, PlainLayout> ? LaidOut::plainly : LaidOut::fully;
        if (layout == inputs_.layout && detail::same(font, inputs_.font) && detail::same(text, inputs_.text) &&
            detail::same(options, inputs_.options))
            return Updated{false};

        spare_.mesh.clear();
        const Result<Built> built = mesher.text<Kind>(font, text, options, spare_.mesh);
        if (!built) return built.error();
        Inputs inputs{layout, font, text, options};
        spare_.copies.resize(inputs.borrowed_words());
        inputs.move_borrowed_to(spare_.copies.data());

        const bool changes = inputs_.layout != LaidOut::never;
        inputs_ = inputs;
        built_ = *built;
        held_.swap(spare_);
        if (changes) {
            spare_.mesh.vertices.reserve(held_.mesh.vertices.capacity());
            spare_.mesh.indices.reserve(held_.mesh.indices.capacity());
            spare_.copies.reserve(held_.copies.capacity());
        }
        return Updated{true};
    }

    /// Empties it and keeps its memory, so that the next update rebuilds. Call it with Mesher::clear_cache.
    void clear() {
        held_.mesh.clear();
        inputs_ = {};
        built_ = {};
    }

    /// Empty until an update succeeds. Pointers into what these five return last until the next rebuild.
    [[nodiscard]] const Mesh& mesh() const { return held_.mesh; }
    /// The mesh's counts and bounds, and the text's metrics.
    [[nodiscard]] const Built& built() const { return built_; }
    [[nodiscard]] const Font& font() const { return inputs_.font; }
    [[nodiscard]] const Text& text() const { return inputs_.text; }
    [[nodiscard]] const Options& options() const { return inputs_.options; }

private:
    // Copies lie in one vector of the type that Mesh has instantiated anyway: each further type would cost every
    // program compile time. Its memory comes from operator new, and so is aligned for a Font.
    using Word = std::uint32_t;

    enum class LaidOut : std::uint8_t { never, plainly, fully };
    struct Inputs {
        LaidOut layout = LaidOut::never;
        Font font{};
        Text text{};
        Options options{};

        static std::size_t words_for(std::size_t bytes) { return (bytes + sizeof(Word) - 1) / sizeof(Word); }

        [[nodiscard]] std::size_t borrowed_words() const {
            return words_for(options.layout.fallbacks.size_bytes()) + words_for(options.bevel.points.size_bytes()) +
                   words_for(options.layout.features.size()) + words_for(options.layout.language.size()) +
                   words_for(text.size() * text.unit_size());
        }

        // A template only so that programs which never call it do not compile it.
        void move_borrowed_to(std::same_as<Word> auto* free) {
            static_assert(std::is_trivially_copyable_v<Font>);
            const auto copy = [&free](const void* items, std::size_t bytes) -> const void* {
                return bytes == 0 ? nullptr : std::memcpy(std::exchange(free, free + words_for(bytes)), items, bytes);
            };
            const auto move = [&copy](auto& view) {
                view = {static_cast<decltype(view.data())>(copy(view.data(), view.size() * sizeof *view.data())),
                        view.size()};
            };
            move(options.layout.fallbacks);  // first, for its alignment
            move(options.bevel.points);
            move(options.layout.features);
            move(options.layout.language);
            const void* units = copy(text.data(), text.size() * text.unit_size());
            text = text.unit_size() == 1   ? Text(static_cast<const char*>(units), text.size())
                   : text.unit_size() == 2 ? Text(static_cast<const char16_t*>(units), text.size())
                                           : Text(static_cast<const char32_t*>(units), text.size());
        }
    };

    struct Memory {
        Mesh mesh{};
        std::vector<Word> copies{};

        void swap(Memory& other) noexcept {
            mesh.vertices.swap(other.mesh.vertices);
            mesh.indices.swap(other.mesh.indices);
            copies.swap(other.copies);
        }
    };

    void swap(LiveText& other) noexcept {
        std::swap(inputs_, other.inputs_);
        std::swap(built_, other.built_);
        held_.swap(other.held_);
        spare_.swap(other.spare_);
    }

    Inputs inputs_;
    Built built_;
    Memory held_;
    Memory spare_;  // where the next mesh is built, so that a failure spoils nothing
};

}  // namespace glyphmesh
