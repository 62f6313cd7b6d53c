// Remembers which glyphs draw nothing, since finding out costs as much as reading an outline.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>

#include "../../api/font.hpp"
#include "../../core/workspace.hpp"
#include "../../font/colour/visibility.hpp"
#include "../plain/characters.hpp"
#include "single_line_fonts.hpp"

namespace glyphmesh::detail::layout {

// It points into the workspace's cache, so nothing else may use the workspace during its life.
class BlankGlyphs {
public:
    // `scratch` is for glyph_draws.
    BlankGlyphs(Workspace& workspace, void* scratch) : workspace_(workspace), scratch_(scratch) {}

    bool is_blank(const Font& font, GlyphId glyph) {
        const auto id = static_cast<std::uint32_t>(glyph);
        Answer& answer = answer_for(font, first_glyph_key + id);
        if (answer == Answer::unknown) answer = answer_of(!draws(font, id));
        return answer == Answer::blank;
    }

    // Whether the character map gives a blank glyph for a character that should be seen.
    bool is_blank(const Font& font, char32_t character) {
        Answer& answer = answer_for(font, character);
        if (answer == Answer::unknown) {
            const std::uint32_t id = may_be_blank(character) ? 0 : glyph_of(face_of(font), character);
            answer = answer_of(id != 0 && !draws(font, id));
        }
        return answer == Answer::blank;
    }

private:
    enum class Answer : std::uint8_t { unknown, draws, blank };

    // The keys are the characters, and after them the glyphs.
    static constexpr std::uint32_t first_glyph_key = 0x11'0000;
    static constexpr std::uint32_t page_size = 256;
    struct Page {
        Answer answers[page_size] = {};
    };

    static Answer answer_of(bool blank) { return blank ? Answer::blank : Answer::draws; }

    bool draws(const Font& font, std::uint32_t id) {
        if (glyph_draws(face_of(font), id, scratch_)) return true;
        if (!is_single_line(font, workspace_)) return false;
        Arena arena(std::span(static_cast<std::byte*>(scratch_), extents_scratch_size));
        return count_lines(face_of(font), id, 0, arena) > 0;
    }

    Answer& answer_for(const Font& font, std::uint32_t key) {
        if (&font != font_ || key / page_size != page_number_) turn_to(font, key / page_size);
        return page_->answers[key % page_size];
    }

    void turn_to(const Font& font, std::uint32_t page_number) {
        font_ = &font;
        page_number_ = page_number;
        const CacheKey key{fingerprint(font), 0, page_number, CacheKind::blank_glyphs};
        page_ = static_cast<Page*>(workspace_.find(key));
        if (page_ != nullptr) return;
        void* const entry = workspace_.store(key, sizeof(Page));
        page_ = new (entry != nullptr ? entry : spare_) Page;
    }

    Workspace& workspace_;
    void* scratch_;
    const Font* font_ = nullptr;
    std::uint32_t page_number_ = 0;
    Page* page_ = nullptr;
    std::byte spare_[sizeof(Page)];  // for when the cache has no room
};

}  // namespace glyphmesh::detail::layout
