// Chooses installed fonts for some characters: for each script, the font that has most of it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "../../font/colour/visibility.hpp"
#include "../../text/plain/characters.hpp"
#include "../../text/unicode/properties.hpp"
#include "../../text/unicode/scripts.hpp"
#include "faces.hpp"
#include "names.hpp"
#include "tables.hpp"

namespace glyphmesh::detail {

class CoverageSearch {
public:
    CoverageSearch(std::u32string_view characters, DecompressorPointer decompress) : decompress_(decompress) {
        for (const char32_t character : characters) {
            if (kind_of(character) == CharacterKind::visible) wanted_.insert(character);
        }
    }

    // Reads the faces' character maps.
    void consider(std::span<const InstalledFace> faces, const FontQuery& query,
                  std::span<const std::string> preferred) {
        std::map<std::string, std::size_t> places;
        for (std::size_t place = 0; place < preferred.size(); ++place)
            places.emplace(name_key(preferred[place]), place);
        for (const InstalledFace& face : faces) {
            if (!face.has_outlines || wanted_.empty()) continue;
            Candidate candidate{&face, nearest_style(face, query), preferred.size(), mapped_by(face)};
            if (const auto found = places.find(name_key(face.family())); found != places.end())
                candidate.place = found->second;
            if (!candidate.characters.empty()) candidates_.push_back(std::move(candidate));
        }
        std::stable_sort(candidates_.begin(), candidates_.end(),
                         [](const Candidate& a, const Candidate& b) { return a.order() < b.order(); });
    }

    std::vector<InstalledFont> choose() {
        std::set<Group> groups;
        for (const char32_t character : wanted_) groups.insert(group_of(character));
        std::vector<InstalledFont> chosen;
        for (const Group& group : groups) {
            while (Candidate* best = best_for(group)) {
                if (!best->is_checked) {
                    drop_blanks(*best);
                    continue;
                }
                chosen.push_back(best->style.font());
                for (const char32_t character : best->characters) wanted_.erase(character);
            }
        }
        return chosen;
    }

private:
    // Fallbacks are tried in order. So emoji come first, before a text font can draw them without colour, and what has
    // no script comes last, to go with the letters round it.
    enum class Kind : std::uint8_t { emoji, letters, others };
    using Group = std::pair<Kind, unicode::Script>;

    static Group group_of(char32_t character) {
        const unicode::Script script = unicode::properties_of(character).script;
        if (unicode::is_specific(script)) return {Kind::letters, script};
        return {is_between(character, 0x1'F000, 0x1'FAFF) ? Kind::emoji : Kind::others, {}};
    }

    struct Candidate {
        const InstalledFace* face;
        StyleChoice style;
        std::size_t place;  // among the preferred families
        std::u32string characters;
        bool is_checked = false;  // whether it draws all of those

        // Among strangers, a plain name with "Sans" is most likely a plain font.
        [[nodiscard]] std::tuple<std::size_t, StyleChoice::Penalty, bool, std::size_t> order() const {
            const std::string& family = face->family();
            return {place, style.penalty, family.find("Sans") == std::string::npos, family.size()};
        }
    };

    static StyleChoice nearest_style(const InstalledFace& face, const FontQuery& query) {
        StyleChoice best;
        for (const InstalledStyle& style : face.styles) {
            const StyleChoice choice = weigh_style(face, style, query, true);
            if (best.style == nullptr || choice.penalty < best.penalty) best = choice;
        }
        return best;
    }

    [[nodiscard]] std::u32string mapped_by(const InstalledFace& face) const {
        const InstalledFont& font = face.styles.front().font;
        TableReader reader(font.path, decompress_);
        reader.go_to_face(font.face_index);
        const MappedCharacters mapped(reader);
        std::u32string characters;
        for (const char32_t character : wanted_) {
            if (mapped.has(character)) characters += character;
        }
        return characters;
    }

    // Null if no font has any of what is still wanted of the group.
    Candidate* best_for(Group group) {
        const auto is_wanted = [&](char32_t character) {
            return group_of(character) == group && wanted_.contains(character);
        };
        Candidate* best = nullptr;
        std::pair<bool, std::ptrdiff_t> best_merit;
        for (Candidate& candidate : candidates_) {
            const auto count = std::count_if(candidate.characters.begin(), candidate.characters.end(), is_wanted);
            const std::pair merit(group.first == Kind::emoji && candidate.face->has_colours, count);
            if (count == 0 || merit <= best_merit) continue;
            best = &candidate;
            best_merit = merit;
        }
        return best;
    }

    // This reads the whole file, so it is done only for a font that is about to be chosen.
    void drop_blanks(Candidate& candidate) const {
        const InstalledFont& installed = candidate.style.style->font;
        const std::vector<std::byte> bytes = read_unpacked(installed.path, decompress_);
        const Result<Font> font = Font::open(bytes, installed.face_index);
        std::erase_if(candidate.characters, [&](char32_t character) {
            const std::uint32_t glyph = glyph_of(face_of(*font), character);
            return glyph == 0 || !(may_be_blank(character) || glyph_draws(face_of(*font), glyph));
        });
        candidate.is_checked = true;
    }

    DecompressorPointer decompress_;
    std::set<char32_t> wanted_;
    std::vector<Candidate> candidates_;
};

}  // namespace glyphmesh::detail
