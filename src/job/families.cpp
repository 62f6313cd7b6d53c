#include "families.hpp"

#include <algorithm>
#include <cstdlib>

#include "variation.hpp"
#include "words.hpp"

namespace job {

std::string family_key(const gm::Font& font) {
    const gm::FontName name = font.family_name();
    return lower_case(std::string(name.view()));
}

std::vector<FamilyMember> find_members(const Content& content, const FontWish& wish) {
    const FontStyle& own = content.font_styles.front();
    const FontStyle wanted{wish.weight.value_or(own.weight), wish.italic || own.italic};
    const auto distance = [&](const FamilyMember& member) {
        return std::abs(member.style.weight - wanted.weight) + (member.style.italic == wanted.italic ? 0 : 1000);
    };
    const std::string family = wish.family.empty() ? family_key(content.fonts.front()) : lower_case(wish.family);
    std::vector<FamilyMember> members;
    for (std::size_t index = 0; index < content.fonts.size(); ++index) {
        if (family_key(content.fonts[index]) == family) members.push_back(varied_for(content.member(index), wanted));
    }
    const auto is_exact = [&](const FamilyMember& member) { return distance(member) == 0; };
    if (content.find_family && std::none_of(members.begin(), members.end(), is_exact)) {
        for (const FamilyMember& found : content.find_family(family, wanted))
            members.push_back(varied_for(found, wanted));
    }
    std::stable_sort(members.begin(), members.end(),
                     [&](const FamilyMember& a, const FamilyMember& b) { return distance(a) < distance(b); });
    return members;
}

}  // namespace job
