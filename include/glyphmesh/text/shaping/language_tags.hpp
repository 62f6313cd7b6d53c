// From a BCP 47 language to the tags of OpenType's language system registry.
#pragma once

#include <cstdint>
#include <string_view>

#include "../../core/attributes.hpp"
#include "../../font/bytes.hpp"
#include "features.hpp"

GLYPHMESH_BEGIN_COLD
namespace glyphmesh::detail::shaping {

// The OpenType tags that a font may list a language under, best first. A 0 ends the list.
struct LanguageTags {
    Tag tags[3] = {};
};

// Each word is a language in lower case and then a tag. A language with several tags has several words.
inline constexpr std::string_view registered_languages =
    "aaAFR abABK afAFK akAKA amAMH anARG arARA asASM avAVR ayAYM azAZE baBSH beBEL bgBGR biBIS bmBMB bnBEN boTIB "
    "brBRE bsBOS caCAT ceCHE chCHA coCOS crCRE csCSY cuCSL cvCHU cyWEL daDAN deDEU dvDIV dvDHV dzDZN eeEWE elELL "
    "enENG eoNTO esESP etETI euEUQ faFAR ffFUL fiFIN fjFJI foFOS frFRA fyFRI gaIRI gdGAE glGAL gnGUA guGUJ gvMNX "
    "haHAU heIWR hiHIN hoHMO hrHRV htHAI huHUN hyHYE0 hyHYE hzHER iaINA idIND ieILE igIBO iiYIM ikIPK inIND ioIDO "
    "isISL itITA iuINU iuINUK iwIWR jaJAN jiJII jvJAV jwJAV kaKAT kgKON0 kiKIK kjKUA kkKAZ klGRN kmKHM knKAN koKOR "
    "koKOH krKNR ksKSH kuKUR kvKOM kwCOR kyKIR laLAT lbLTZ lgLUG liLIM lnLIN loLAO ltLTH luLUB lvLVI mgMLG mhMAH "
    "miMRI mkMKD mlMAL mlMLR mnMNG moMOL moROM mrMAR msMLY mtMTS myBRM naNAU nbNOR ndNDB neNEP ngNDG nlNLD nnNYN "
    "noNOR nrNDB nvNAV nvATH nyCHI ocOCI ojOJB omORO orORI osOSS paPAN piPAL plPLK psPAS ptPTG quQUZ rmRMS rnRUN "
    "roROM ruRUS rwRUA saSAN scSRD sdSND seNSM sgSGO shBOS shHRV shSRB siSNH skSKY slSLV smSMO snSNA0 soSML sqSQI "
    "srSRB ssSWZ stSOT suSUN svSVE swSWK taTAM teTEL tgTAJ thTHA tiTGY tkTKM tlTGL tnTNA toTGN trTRK tsTSG ttTAT "
    "twTWI twAKA tyTHT ugUYG ukUKR urURD uzUZB veVEN viVIT voVOL waWLN woWLF xhXHS yiJII yoYBA zaZHA zuZUL "
    "aiiSWA aiiSYR arbARA aryMOR aryARA arzARA balBLI brhBRH chrCHR ckbKUR crhCRT filPIL fonFON furFRL gagGAG "
    "gswALS hsbUSB dsbLSB kaaKRK kabKAB0 kmrKUR krlKRL ladJUD mncMCH nqoNKO pesFAR prsDRI prsFAR romROY sahYAK "
    "skrSRK smaSSM smjLSM smnISM smsSKS sycSYR tigTGR ";

inline LanguageTags chinese_tags(const Language::Subtags& subtags) {
    const bool cantonese = subtags.language == tag("yue ");
    if (subtags.script == tag("hans")) return {{tag("ZHS ")}};
    if (subtags.region == tag("hk  ") || cantonese) return {{tag("ZHH ")}};
    if (subtags.region == tag("mo  ")) return {{tag("ZHTM"), tag("ZHH ")}};
    return {{subtags.script == tag("hant") || subtags.region == tag("tw  ") ? tag("ZHT ") : tag("ZHS ")}};
}

// Most languages that have only a three-letter code are registered under it, in capitals.
inline LanguageTags opentype_language_tags(const Language& language) {
    const Language::Subtags& subtags = subtags_of(language);
    const Tag code = subtags.language;
    if (code == 0 || code == tag("und ")) return {};
    if (code == tag("zh  ") || code == tag("cmn ") || code == tag("yue ")) return chinese_tags(subtags);
    if (code == tag("ro  ") && subtags.region == tag("md  ")) return {{tag("MOL "), tag("ROM ")}};

    LanguageTags found;
    std::uint32_t count = 0;
    Tag parts[2] = {tag("    "), tag("    ")};
    std::uint32_t lengths[2] = {};
    for (const char letter : registered_languages) {
        if (letter == ' ') {
            if (parts[0] == code) found.tags[count++] = parts[1];
            parts[0] = parts[1] = tag("    ");
            lengths[0] = lengths[1] = 0;
        } else {
            const int part = letter >= 'a' ? 0 : 1;
            parts[part] ^= static_cast<Tag>(letter ^ ' ') << (24 - 8 * lengths[part]++);
        }
    }
    if (count == 0 && (code >> 8U & 0xFFU) != ' ') found.tags[0] = code & ~tag("   \0");
    return found;
}

}  // namespace glyphmesh::detail::shaping
GLYPHMESH_END_COLD
