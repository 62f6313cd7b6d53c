// The seeded texts that HarfBuzz shapes otherwise, each under its reason. Any other difference is a failure.
#pragma once

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <string_view>

#include "reference.hpp"

namespace shaping_support {

// A letter and a sign that only look like another vowel get a dotted circle. Here they meet once the sign is
// decomposed, and HarfBuzz looks for them only before that.
inline constexpr std::u32string_view false_vowels_after_decomposition[] = {
    U"\u0C2F\u0C63\u0C22\u0C48\u0C55",
    U"\u0D0C\u0D3C\u200D\u0D2B\u0D03\u0D0E\u0D4C\u0D44\u0D3F",
    U"\u0D7F\u0D4D\u0D0E\u0D4C\u0D03\u0D30\u0D03 \u0D30\u0D4D\u0D17\u0D43\u0D3E",
};

// HarfBuzz 6 lets no Karen tone follow another Myanmar tone mark in a syllable, and puts a dotted circle between them.
inline constexpr std::u32string_view karen_tones_after_tone_marks[] = {
    U"\uA9E2\u109A\u106A\u102D \u1029\u1073\u108D\u108D",
    U"\u1007\u103B\u108F\u106A",
    U"\u1004\u108A\u105A\u200D\u103A\uAA6E\u1039\u1004\u1087\u106B",
    U"\u1066\u1071\u1089\u106B",
    U"\u105A\uAA7D\u1006\u103A\u105B\u200D\u103A\u1026\u108A\u106D\u1072\uA9E9",
    U"\uA9FC\u1004\u1084\u1083\uAA64\u108B\u106C ",
    U"\u1022\u1039\u101B\u1081\u108D\u1064",
    U"\u101B\u1058\u109A\u1088\u1004\u1036\u1010\u200D\u1039\u1000\u108B\u106B\u1033 ",
    U"\u1065\u1034\u109C\u106C \u102A\u1039\u1001\u103A\u100D\u101B\u200C\u103A\uAA60\u1086\u105F",
    U"\u105A\u109B\u1069\u1037",
    U"\u107A\uAA61\u103A\u101B\u1039\uA9FC\u105F\u1072\u109D\u101B\u109B\u106C",
    U"\u101C\u1068\u108D\u1076\uA9E5\u108B\u1063",
    U"\u101B\u200D\u103A\u1020\u1088\u1089\uAA7B",
};

// The font splits a Myanmar or Javanese letter in two. HarfBuzz 6 tries a mark only on the first piece, which has no
// anchor for it.
inline constexpr std::u32string_view marks_on_split_letters[] = {
    U"\u1052\u1063\u103B\u1051\u1039\u1080\u102D\u1073\u1055\uA9E5\u102C\u103C",
    U"\uA9FE\u1071\u105A\u103A\u1004\u1039\u100A\u1063\u1084\u102D ",
    U"\u1004\u1039\u100F\u1082 \u1011\u108F\u1082\u1021\u102B",
    U"\u1077\u1085\u1030\u1014\u200D\u1039\u100D\u108B\u1072\u1035",
    U"\uA987\uA9B4\uA99A\uA9BF\uA982\uA980",
    U"\uA991\uA99A\uA9C0\uA992\uA9BF",
    U"\uA9A4\uA981\uA9BA\uA997\uA9C0\uA99B\uA9BF",
};

// The font raises a mark after another has been attached to it. In HarfBuzz 6, that other rises too.
inline constexpr std::u32string_view marks_on_marks_that_rise_later[] = {
    U"u\u030A\u030A E\u0122\u00ADJ\u0300\u030A\u0309",
    U"DL\u00AA\u0303\u0301\u0309\u00C0x6",
};

// The lists were made with HarfBuzz 6.0 and 14.6. A version between those may side with either.
inline void check_against_harfbuzz(Shapers& shapers, const Request& request, bool compares_clusters = true) {
    const auto is_among = [&](const auto& texts) { return std::ranges::count(texts, request.text) > 0; };
    const bool differs_in_version_6 = is_among(karen_tones_after_tone_marks) || is_among(marks_on_split_letters) ||
                                      is_among(marks_on_marks_that_rise_later);
    const bool is_outdated = differs_in_version_6 && !reference_is_recent();
    if (is_outdated && hb_version_atleast(7, 0, 0) != 0) return;
    const bool agrees = same(shapers.ours(request), shapers.theirs(request), 0, compares_clusters);
    if (is_outdated || is_among(false_vowels_after_decomposition)) {
        BOOST_CHECK_MESSAGE(!agrees, to_string(request) << " is listed, but no longer differs");
    } else {
        BOOST_CHECK_MESSAGE(agrees, shapers.difference(request));
    }
}

}  // namespace shaping_support
