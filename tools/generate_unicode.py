#!/usr/bin/env python3
"""Writes include/glyphmesh/text/unicode/generated/ from the Unicode Character Database (Debian's unicode-data).

A newer Unicode may bring new classes, and new rules with them. This script stops at a class that it does not know:
add it to ENUMS, and its rules to graphemes.hpp, line_breaks.hpp or bidi.hpp.
"""

import argparse
import sys
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

import generate_unicode_syllables as syllables
from generate_unicode_automaton import automaton
from generate_unicode_database import CODE_POINTS, Database

OUTPUT = Path(__file__).resolve().parent.parent / "include/glyphmesh/text/unicode/generated"

# Code points below DIRECT_COUNT index the leaves directly. The two widths are those that give the smallest trie.
DIRECT_COUNT = 0x300
LEAF_BITS = 3
BRANCH_BITS = 6

# Each enum's comment and values. The C++ relies on the order where the comment says so.
ENUMS = {
    "Category": (
        "General_Category. The letters, marks, numbers, punctuation, symbols and separators each stand together.",
        "uppercase_letter lowercase_letter titlecase_letter modifier_letter other_letter nonspacing_mark spacing_mark "
        "enclosing_mark decimal_number letter_number other_number connector_punctuation dash_punctuation "
        "open_punctuation close_punctuation initial_punctuation final_punctuation other_punctuation math_symbol "
        "currency_symbol modifier_symbol other_symbol space_separator line_separator paragraph_separator control "
        "format surrogate private_use unassigned"),
    "Joining": (
        "Joining_Type. The last two are the right-joining Syriac letters of those joining groups.",
        "non_joining left_joining right_joining dual_joining join_causing transparent alaph dalath_rish"),
    "BidiClass": (
        "Bidi_Class, by the names of UAX #9. Only those from r on can raise a level in a left-to-right paragraph.",
        "l en es et cs nsm bn b s ws on r al an lre lro rle rlo pdf lri rli fsi pdi"),
    "LineClass": (
        "Line_Break, by the names of UAX #14, after its rule LB1 has resolved AI, CJ, SA, SG and XX.",
        "al hl nu sp bk cr lf nl zw zwj cm wj gl ba bb b2 hy cb cl cp ex in ns op qu is po pr sy id eb em h2 h3 jl jv "
        "jt ri"),
    "GraphemeClass": (
        "Grapheme_Cluster_Break, with Extended_Pictographic, tailored to whole syllables. A `linker` is a virama that\n"
        "makes conjuncts. Only the last two can draw an ordinary character into their cluster.",
        "other cr lf control extend zwj regional_indicator spacing_mark l v t lv lvt extended_pictographic prepend "
        "linker"),
    "SyllablePart": ("What a character is to the grammar of a syllable.", " ".join(syllables.PARTS)),
    "SyllableKind": (
        "What a grammar makes of some characters. A `plain` one is never reordered, and a `broken` one lacks its base.",
        " ".join(syllables.KINDS)),
    "VerticalOrientation": (
        "Vertical_Orientation. The transformed ones have a form for columns, and say what to do if a font lacks it.",
        "rotated upright transformed_upright transformed_rotated"),
}
FLAGS = {
    "default_ignorable": "Default_Ignorable_Code_Point",
    "east_asian": "East_Asian_Width is fullwidth, wide or halfwidth",
    "has_mirror": "has a Bidi_Mirroring_Glyph",
    "bracket": "has a Bidi_Paired_Bracket",
    "decomposes": "has a canonical decomposition",
    "composes_backward": "is the second part of some primary composite",
    "variation_selector": "Variation_Selector",
}
SCRIPT_FLAGS = {
    "right_to_left": "its letters have a right-to-left Bidi_Class",
    "joins": "has letters that join on both sides, as Arabic has",
    "has_syllables": "is shaped syllable by syllable",
}
UNSPECIFIC_SCRIPTS = ["Common", "Inherited", "Unknown"]

# Where OpenType's registry of script tags has something other than the ISO 15924 code in lower case.
OPENTYPE_TAGS = {"Zyyy": "DFLT", "Zinh": "DFLT", "Zzzz": "DFLT", "Hira": "kana", "Laoo": "lao ", "Nkoo": "nko ",
                 "Vaii": "vai ", "Yiii": "yi  "}
NEWER_OPENTYPE_TAGS = {"Beng": "bng2", "Deva": "dev2", "Gujr": "gjr2", "Guru": "gur2", "Knda": "knd2", "Mlym": "mlm2",
                       "Mymr": "mym2", "Orya": "ory2", "Taml": "tml2", "Telu": "tel2"}

HANGUL_SYLLABLES = range(0xAC00, 0xD7A4)
# Those of Tamil and Sinhala end a syllable, unless a joiner stands next to them.
VISIBLE_VIRAMAS = {0x0BCD, 0x0DCA}
TIFINAGH_CONSONANT_JOINER = 0x2D7F

LICENCE = """\
Permission is hereby granted, free of charge, to any person obtaining a copy of the Unicode data files and any
associated documentation (the "Data Files") or Unicode software and any associated documentation (the "Software") to
deal in the Data Files or Software without restriction, including without limitation the rights to use, copy, modify,
merge, publish, distribute, and/or sell copies of the Data Files or Software, and to permit persons to whom the Data
Files or Software are furnished to do so, provided that (a) the above copyright notice(s) and this permission notice
appear with all copies of the Data Files or Software, (b) both the above copyright notice(s) and this permission
notice appear in associated documentation, and (c) there is clear notice in each modified Data File or in the Software
as well as in the documentation associated with the Data File(s) or Software that the data or software has been
modified.

THE DATA FILES AND SOFTWARE ARE PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT
LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT OF THIRD PARTY
RIGHTS. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR HOLDERS INCLUDED IN THIS NOTICE BE LIABLE FOR ANY CLAIM, OR ANY
SPECIAL INDIRECT OR CONSEQUENTIAL DAMAGES, OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS,
WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR
PERFORMANCE OF THE DATA FILES OR SOFTWARE.

Except as contained in this notice, the name of a copyright holder shall not be used in advertising or otherwise to
promote the sale, use or other dealings in these Data Files or Software without prior written authorization of the
copyright holder."""


def comment(text: str) -> str:
    return "".join(f"// {line}".rstrip() + "\n" for line in text.splitlines())


def wrapped(items: Iterable[str]) -> str:
    return textwrap.fill(" ".join(f"{item}," for item in items), 120, initial_indent="    ", subsequent_indent="    ")


def enum(name: str, meaning: str, values: Iterable[str]) -> str:
    return f"{comment(meaning)}enum class {name} : std::uint8_t {{\n{wrapped(values)}\n}};\n"


def flag_enum(name: str, flags: dict[str, str]) -> str:
    lines = "".join(f"    {flag} = {1 << bit},  // {meaning}\n" for bit, (flag, meaning) in enumerate(flags.items()))
    return f"enum class {name} : std::uint8_t {{\n{lines}}};\n"


def array(name: str, bits: int, meaning: str, values: Sequence[int], form: str = "d") -> str:
    assert max(values) < 1 << bits, f"{name} has outgrown {bits} bits"
    items = wrapped(format(value, form) for value in values)
    return f"{comment(meaning)}inline constexpr std::uint{bits}_t {name}[{len(values)}] = {{\n{items}\n}};\n"


def matrix(name: str, bits: int, meaning: str, rows: Sequence[Sequence[int]]) -> str:
    items = wrapped("{" + ",".join(map(str, row)) + "}" for row in rows)
    shape = f"[{len(rows)}][{len(rows[0])}]"
    return f"{comment(meaning)}inline constexpr std::uint{bits}_t {name}{shape} = {{\n{items}\n}};\n"


def runs(name: str, meaning: str, values: Sequence[int]) -> str:
    """A value for every code point, as value_in_runs reads it."""
    rows = [point << 8 | value for point, value in enumerate(values) if point == 0 or value != values[point - 1]]
    return array(name, 32, f"Runs of code points: the first, then 8 bits of {meaning}.", rows, "#x")


def tag(letters: str) -> int:
    return int.from_bytes(letters.encode("ascii"), "big")


def numbered(enum_name: str, values: Sequence[str]) -> list[int]:
    """Unicode's names of values, as the numbers that they have in an enum."""
    names = [name.replace("_", "") for name in ENUMS[enum_name][1].split()]
    numbers = {value: names.index(value.lower().replace("_", "")) for value in set(values)}
    return [numbers[value] for value in values]


def pack_blocks(values: Sequence[int], bits: int, start: Sequence[int] = ()) -> tuple[list[int], list[int]]:
    """Cuts values into blocks and stores each once, after `start`, overlapping where they can.

    Returns the store, and each block's offset in it. The store is a string meanwhile, for the sake of str.find.
    """
    size = 1 << bits
    text = "".join(map(chr, values))
    blocks = [text[at:at + size] for at in range(0, len(text), size)]
    store = "".join(map(chr, start))
    offsets = {}
    for block in dict.fromkeys(blocks):
        if block not in store:
            overlap = max(length for length in range(size) if store.endswith(block[:length]))
            store += block[overlap:]
        offsets[block] = store.find(block)
    return list(map(ord, store)), [offsets[block] for block in blocks]


class Generator:
    """Each method named after a header gives that header's declarations."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.categories = database.values("extracted/DerivedGeneralCategory.txt", "gc", long_names=True)
        self.bidi_classes = database.values("extracted/DerivedBidiClass.txt", "bc")
        self.scripts = database.values("Scripts.txt", "sc", long_names=True)
        self.script_names = UNSPECIFIC_SCRIPTS + sorted(set(self.scripts) - set(UNSPECIFIC_SCRIPTS))
        self.mirrors = database.pairs("BidiMirroring.txt")
        self.decompositions = database.canonical_decompositions()
        self.parts = syllables.Parts(database, self.categories, self.scripts)

    def joining_types(self) -> list[str]:
        types = self.database.values("extracted/DerivedJoiningType.txt", "jt", long_names=True)
        for group in ("Alaph", "Dalath_Rish"):
            for point in self.database.having("extracted/DerivedJoiningGroup.txt", group):
                types[point] = group
        return types

    def line_classes(self) -> list[str]:
        resolved = {"AI": "AL", "CJ": "NS", "SA": "AL", "SG": "AL", "XX": "AL"}
        classes = self.database.values("extracted/DerivedLineBreak.txt", "lb")
        return ["CM" if value == "SA" and category in ("Nonspacing_Mark", "Spacing_Mark")
                else resolved.get(value, value) for value, category in zip(classes, self.categories)]

    def grapheme_classes(self) -> list[str]:
        classes = self.database.values("auxiliary/GraphemeBreakProperty.txt", "GCB", long_names=True)
        for point in self.database.having("emoji/emoji-data.txt", "Extended_Pictographic"):
            assert classes[point] == "Other"
            classes[point] = "Extended_Pictographic"
        for point, syllabic in enumerate(self.parts.syllabic):
            if syllabic in ("Virama", "Invisible_Stacker") and point not in VISIBLE_VIRAMAS:
                classes[point] = "Linker"
            elif syllabic == "Consonant_With_Stacker":
                classes[point] = "Prepend"
            elif classes[point] == "Other" and self.categories[point] == "Spacing_Mark":
                classes[point] = "SpacingMark"
        classes[TIFINAGH_CONSONANT_JOINER] = "Linker"
        return classes

    def combining_classes(self) -> list[int]:
        return [int(value) for value in self.database.values("extracted/DerivedCombiningClass.txt", "ccc")]

    def flags(self) -> list[int]:
        brackets = self.database.pairs("BidiBrackets.txt")
        assert brackets.items() <= self.mirrors.items(), "mirror_of no longer gives the paired bracket"
        members: dict[str, Iterable[int]] = {
            "default_ignorable": self.database.having("DerivedCoreProperties.txt", "Default_Ignorable_Code_Point"),
            "east_asian": self.database.having("EastAsianWidth.txt", "F", "W", "H"),
            "has_mirror": self.mirrors,
            "bracket": brackets,
            "decomposes": [*self.decompositions, *HANGUL_SYLLABLES],
            "composes_backward": self.database.having_fields("DerivedNormalizationProps.txt", "NFC_QC", "M"),
            "variation_selector": self.database.having("PropList.txt", "Variation_Selector"),
        }
        flags = [0] * CODE_POINTS
        for bit, flag in enumerate(FLAGS):
            for point in members[flag]:
                flags[point] |= 1 << bit
        return flags

    def script_flags(self) -> list[int]:
        members = {
            "right_to_left": self.database.having("extracted/DerivedBidiClass.txt", "R", "AL"),
            "joins": self.database.having("extracted/DerivedJoiningType.txt", "D"),
            "has_syllables": self.parts.universal_bases(),
        }
        scripts = [{self.scripts[point] for point in members[flag]} - set(UNSPECIFIC_SCRIPTS) for flag in SCRIPT_FLAGS]
        return [sum(1 << bit for bit, having in enumerate(scripts) if name in having) for name in self.script_names]

    def enums(self) -> list[str]:
        return [
            *(enum(name, meaning, values.split()) for name, (meaning, values) in ENUMS.items()),
            enum("Script", "Script. The specific ones follow `unknown`.", map(str.lower, self.script_names)),
            flag_enum("Flag", FLAGS),
            flag_enum("ScriptFlag", SCRIPT_FLAGS),
        ]

    def property_tables(self) -> list[str]:
        script_numbers = {name: number for number, name in enumerate(self.script_names)}
        properties = zip(numbered("Category", self.categories), self.combining_classes(),
                         [script_numbers[name] for name in self.scripts], numbered("Joining", self.joining_types()),
                         numbered("BidiClass", self.bidi_classes), numbered("LineClass", self.line_classes()),
                         numbered("GraphemeClass", self.grapheme_classes()), self.flags())
        records: dict[tuple[int, ...], int] = {}
        rows = [records.setdefault(record, len(records)) for record in properties]
        leaves, leaf_offsets = pack_blocks(rows, LEAF_BITS, rows[:DIRECT_COUNT])
        branches, roots = pack_blocks(leaf_offsets, BRANCH_BITS)
        return [
            "// A trie of three levels. The first leaves are also in the order of their code points.\n"
            f"inline constexpr std::uint32_t direct_count = {DIRECT_COUNT};\n"
            f"inline constexpr unsigned leaf_bits = {LEAF_BITS};\n"
            f"inline constexpr unsigned branch_bits = {BRANCH_BITS};\n",
            array("roots", 16, "Offsets into `branches`.", roots),
            array("branches", 16, "Offsets into `leaves`.", branches),
            array("leaves", 16, "Rows of `records`.", leaves),
            matrix("records", 8, "Each distinct value of Properties.", list(records)),
        ]

    def script_tables(self) -> list[str]:
        code_of = {row[1]: row[0] for row in self.database.aliases("sc")}
        codes = [code_of[name] for name in self.script_names]
        opentype_tags = [tag(OPENTYPE_TAGS.get(code, code.lower())) for code in codes]
        newer_tags = [(codes.index(code), tag(newer)) for code, newer in NEWER_OPENTYPE_TAGS.items()]
        return [
            array("opentype_tags", 32, "By Script.", opentype_tags, "#x"),
            array("script_flags", 8, "By Script: a sum of ScriptFlag.", self.script_flags()),
            matrix("newer_opentype_tags", 32, "A Script and its tag.", newer_tags),
        ]

    def mirror_tables(self) -> list[str]:
        rows = sorted(point << 16 | mirror for point, mirror in self.mirrors.items())
        return [array("mirrors", 32, "A character in the high half and its mirror in the low, sorted.", rows, "#x")]

    def vertical_tables(self) -> list[str]:
        orientations = self.database.values("VerticalOrientation.txt", "vo", long_names=True)
        # Brackets and stops have their forms under their ASCII names, but only the full-width ones stand upright.
        wide = {narrow: point for point, narrow in self.database.compatibility_forms("<wide>").items()}
        # An underline has two forms, of which the first is the plain one.
        forms = {wide.get(plain, plain): form
                 for form, plain in reversed(self.database.compatibility_forms("<vertical>").items())}
        return [
            runs("orientation_runs", "VerticalOrientation", numbered("VerticalOrientation", orientations)),
            array("vertical_forms", 32, "A character in the high half and its form for columns in the low.",
                  sorted(point << 16 | form for point, form in forms.items()), "#x"),
        ]

    def syllable_tables(self) -> list[str]:
        tables = [
            runs("dedicated_parts", "SyllablePart in Indic, Khmer and Myanmar text",
                 numbered("SyllablePart", self.parts.dedicated())),
            runs("universal_parts", "SyllablePart in other text", numbered("SyllablePart", self.parts.universal())),
            array("false_vowels", 32, "A character, then the low 8 bits of one that may not follow it; sorted.",
                  [first << 8 | second & 0xFF for first, second in syllables.false_vowels()], "#x"),
        ]
        for name, rules in syllables.GRAMMARS.items():
            columns, states = automaton(rules, syllables.KINDS, syllables.PARTS)
            tables += [
                f"inline constexpr std::uint32_t {name}_width = {len(states[0])};\n",
                array(f"{name}_columns", 8, "By SyllablePart.", columns),
                array(f"{name}_states", 8,
                      "A row for each state: the SyllableKind that ends there, then the next states.",
                      [entry for state in states for entry in state]),
            ]
        return tables

    def normalization_tables(self) -> list[str]:
        composites = sorted(self.decompositions)
        parts = [self.decompositions[point] for point in composites]
        seconds = sorted({second for _, second in parts})
        assert len(seconds) <= 256
        excluded = self.database.having("DerivedNormalizationProps.txt", "Full_Composition_Exclusion")
        primary = [row for row, point in enumerate(composites) if point not in excluded]
        starts = [row for row, point in enumerate(composites) if point - 1 not in self.decompositions]
        return [
            array("run_starts", 32, "The first of each run of composites, the characters that decompose.",
                  [composites[row] for row in starts], "#x"),
            array("run_rows", 16, "Where each run starts in `decompositions`, and where the last one ends.",
                  [*starts, len(composites)]),
            array("decompositions", 32, "For each composite: its first part, then 8 bits that index `second_parts`.",
                  [first << 8 | seconds.index(second) for first, second in parts], "#x"),
            array("second_parts", 32, "0 stands for none.", seconds, "#x"),
            array("compositions", 16, "The rows of the primary composites, sorted by their parts.",
                  sorted(primary, key=lambda row: parts[row])),
        ]

    def headers(self) -> dict[str, str]:
        """The text of each header, by file name."""
        version, owner = self.database.heading()
        origin = (f"Generated by tools/generate_unicode.py; do not edit. Modified from the data files of Unicode "
                  f"{version}.\nCopyright {owner.replace('© ', '').replace('®', '')} All rights reserved. "
                  "Distributed under the Terms of Use in\nhttps://www.unicode.org/terms_of_use.html")

        def header(notice: str, namespace: str, declarations: list[str]) -> str:
            return "\n".join([f"// clang-format off\n{comment(origin + notice)}#pragma once\n", "#include <cstdint>\n",
                              f"namespace {namespace} {{\n", *declarations,
                              f"}}  // namespace {namespace}\n// clang-format on\n"])

        headers = {"enums.hpp": header(f"\n\n{LICENCE}", "glyphmesh::detail::unicode", self.enums())}
        for tables in (self.property_tables, self.script_tables, self.mirror_tables, self.vertical_tables,
                       self.syllable_tables, self.normalization_tables):
            headers[f"{tables.__name__}.hpp"] = header(" and the permission notice in enums.hpp.",
                                                       "glyphmesh::detail::unicode::tables", tables())
        return headers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("/usr/share/unicode"), help="default: %(default)s")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a header is out of date")
    arguments = parser.parse_args()
    try:
        headers = Generator(Database(arguments.data)).headers()
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing: install unicode-data, or name Unicode's data files with --data")
    for name, text in headers.items():
        path = OUTPUT / name
        if not arguments.check:
            path.write_text(text, encoding="ascii", newline="\n")
        elif not path.exists() or path.read_text(encoding="ascii") != text:
            sys.exit(f"{path} is out of date: run tools/generate_unicode.py")


if __name__ == "__main__":
    main()
