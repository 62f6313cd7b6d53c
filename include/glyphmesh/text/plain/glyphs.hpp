// The glyphs and the kerning of the plain layout. Its answers are remembered in the cache where there is room, and are
// the same without it.
#pragma once

#include <cstdint>
#include <new>

#include "../../api/result.hpp"
#include "../../core/attributes.hpp"
#include "../../core/numbers.hpp"
#include "../../core/workspace.hpp"
#include "../../font/pair_kerning.hpp"
#include "../../font/visibility.hpp"
#include "style.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::layout {

class PlainGlyphs {
public:
    PlainGlyphs(const PlainStyle& style, Workspace& workspace)
        : style_(style), workspace_(workspace), key_(key_of(style)) {}

    // Opens the font's kerning, or finds it in the cache. Call it once, before asking for a glyph or a pair.
    Result<> open() {
        find_memo();
        if (memo_ != nullptr) {
            kerning_ = memo_->kerning;
            return {};
        }
        if (style_.plain_options.kerning) {
            GLYPHMESH_TRY(kerning_.open(face_of(style_.font(0))));
        }
        if (void* const entry = workspace_.store(key_, sizeof(Memo))) memo_ = new (entry) Memo{kerning_};
        return {};
    }

    // Call this after anything else has used the workspace, which may have moved or dropped the cached memo.
    void after_other_use() {
        if (memo_ != nullptr) find_memo();
    }

    // With the stand-in for a character that no font draws.
    [[nodiscard]] MappedGlyph glyph_for(char32_t character) const {
        if (memo_ == nullptr) return look_up(character);
        Letter& letter = memo_->letters[character % letter_count];
        if (letter.character != character) letter = {character, look_up(character)};
        return letter.glyph;
    }

    // In EM. Only the text's own font is kerned.
    [[nodiscard]] float kerning_between(const MappedGlyph& left, const MappedGlyph& right) const {
        const auto kerns = [](const MappedGlyph& glyph) { return glyph.placed && !glyph.missing && glyph.font == 0; };
        if (!kerns(left) || !kerns(right) || kerning_.empty()) return 0;
        const auto first = static_cast<std::uint32_t>(left.id);
        const auto second = static_cast<std::uint32_t>(right.id);
        if (memo_ == nullptr) return look_up(first, second);
        const std::uint32_t glyphs = first << 16U | second;
        auto& [newer, older] = memo_->pairs[glyphs * 0x9E37'79B1U >> (32 - pair_bits)];
        if (newer.glyphs == glyphs) return newer.kerning;
        if (older.glyphs == glyphs) return older.kerning;
        older = newer;
        newer = {glyphs, look_up(first, second)};
        return newer.kerning;
    }

private:
    static constexpr std::uint32_t letter_count = 128;
    static constexpr unsigned pair_bits = 8;

    struct Letter {
        char32_t character = 0;  // which is invisible, and so never asked for
        MappedGlyph glyph{};
    };
    struct Pair {
        std::uint32_t glyphs = 0;  // the missing-glyph box is never kerned
        float kerning = 0;
    };
    struct Memo {
        PairKerning kerning;
        Letter letters[letter_count] = {};
        Pair pairs[1U << pair_bits][2] = {};  // two in a place, since even a short text has pairs that collide
    };

    static CacheKey key_of(const PlainStyle& style) {
        std::uint64_t settings =
            mix(style.plain_options.kerning ? 1 : 0, std::uint64_t{style.plain_options.stand_in} << 1U);
        for (const Font& fallback : style.plain_options.fallbacks) settings = mix(settings, fingerprint(fallback));
        return {fingerprint(style.font(0)), settings, 0, CacheKind::plain_glyphs};
    }

    void find_memo() { memo_ = static_cast<Memo*>(workspace_.find(key_)); }

    // A blank glyph that no later font can better stays, unless the caller has a stand-in.
    [[nodiscard]] MappedGlyph look_up(char32_t character) const {
        MappedGlyph glyph = style_.map(character);
        if (glyph.missing) return style_.stand_in();
        if (kind_of(character) != CharacterKind::visible || may_be_blank(character)) return glyph;
        while (!outline_draws(face_of(style_.font(glyph.font)), static_cast<std::uint32_t>(glyph.id))) {
            const MappedGlyph next = style_.map(character, static_cast<FontNumber>(glyph.font + 1));
            if (next.missing) {
                glyph.missing = true;
                return style_.plain_options.stand_in != 0 ? style_.stand_in() : glyph;
            }
            glyph = next;
        }
        return glyph;
    }

    [[nodiscard]] float look_up(std::uint32_t left, std::uint32_t right) const {
        return static_cast<float>(kerning_.between(left, right)) /
               static_cast<float>(face_of(style_.font(0)).units_per_em);
    }

    const PlainStyle& style_;
    Workspace& workspace_;
    CacheKey key_;
    PairKerning kerning_;
    Memo* memo_ = nullptr;
};

}  // namespace glyphmesh::detail::layout
GLYPHMESH_END_COLD
