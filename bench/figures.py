#!/usr/bin/env python3
"""Usage: bench/figures.py TIMES.json

Turns the benchmarks' results into the last section of docs/speed.md. What was not run is left out.
"""

import json
import math
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

MICROSECONDS = {"ns": 0.001, "us": 1, "ms": 1000, "s": 1_000_000}
TYPEFACES = {"glyf": "Open Sans", "cff": "Pagella", "inter": "Inter", "cjk": "Noto Sans CJK"}
STAGES = {
    "stage_decode": "Decode",
    "stage_flatten": "Flatten",
    "stage_triangulate": "Triangulate",
    "stage_overlaps": "Remove overlaps",
    "offset": "Grow",
    "stage_rim": "Rim",
    "stage_bevel": "Bevel",
    "stage_emit": "Emit",
}
GLYF_FONTS = {"glyf": "Open Sans (glyf)", "glyf_arabic": "Amiri (glyf)"}
CFF_FONTS = {"cff": "Pagella (CFF)", "cff_cid": "Noto Sans CJK subset (CFF)"}
LATIN = {"latin_open_sans": "Latin, Open Sans", "latin_pagella": "Latin, Pagella", "latin_inter": "Latin, Inter"}
ARABIC = {"arabic_dejavu_sans": "Arabic, DejaVu Sans", "arabic_amiri": "Arabic, Amiri"}
INDIC = {"hindi_noto_sans": "Hindi, Noto Sans", "tamil_noto_sans": "Tamil, Noto Sans"}
GROWN_OUTLINES = {
    "grown_outline/plain": "Outline with holes",
    "grown_outline/bevelled": "Outline with holes, bevelled",
    "grown_outline/overlapping": "Outline with holes that cross",
}
GROWN_TEXTS = {"grown_text/streamed": "Text, meshed and streamed", "grown_text/kept": "Text, meshed into one `Mesh`"}
GROWN_LAYOUTS = {
    "long_plain": "Plain layout, centred",
    "long_wrapped/paragraphs": "Justified, short paragraphs",
    "long_wrapped/one_paragraph": "Justified, one paragraph",
    "long_wrapped/one_word": "Justified, one word",
    "long_wrapped/both_directions": "Justified, Latin with Hebrew and Arabic",
    "long_wrapped/marks": "Nothing but combining marks",
    "long_shrunk": "Wrapped and shrunk to fit",
    "long_columns": "Columns, with brackets and Latin",
    "long_styled": "Wrapped, a larger underlined range in every 8",
}
GROWN_MODELS = {
    "many_elements/apart": "Elements, apart",
    "many_elements/plate": "Elements on a plate",
    "many_elements/overlapping": "Elements that overlap",
}
GROWN_LINES = {
    "many_lines/merged": "Lines, merged",
    "many_lines/crowded": "Lines that touch, merged",
    "many_lines/plate": "Lines on a plate",
    "many_lines/contour": "Lines on a contour plate",
    "many_lines/stencil": "Lines in a stencil",
}
GROWN_OPERATIONS = {
    "many_lines/thickened": "Lines with a least width",
    "many_lines/joined": "Lines, joined",
    "many_lines/sturdy": "Lines with both",
    "many_lines/open_contour": "Lines on an open contour",
    "filled_plate/rectangle": "Lines that fill a plate's width",
    "filled_plate/contour": "The same with a contour",
    "along_waves/curved": "Waves of a path, curved",
    "along_waves/turned": "Waves of a path, turned",
    "many_lines/cylinder": "Lines on a plate, round a cylinder",
}
BENDS = {
    "bent_sign/flat": "Not bent",
    "bent_sign/cylinder": "Round a cylinder",
    "bent_sign/curved": "Along an arc, curved",
    "bent_sign/turned": "Along an arc, turned",
    "bent_sign/map": "By a function",
}
FRAMES = {"median_frame": "Animated axis, median frame", "slowest_frame": "Animated axis, slowest frame"}
EMOJI = {
    "emoji_tiles": "Read, and cut into tiles",
    "emoji_tiles_peer": "Cut into tiles, peer",
    "emoji_solids/pieces": "Whole, in pieces",
    "emoji_solids/one_solid": "Whole, as one solid",
    "emoji_solids/bevelled": "Whole, in bevelled pieces",
    "emoji_solids/cached": "In pieces, cached",
}
OTHERS = {
    "first_glyph": "Open the CJK collection and mesh one glyph",
    "first_glyph_peer": "The same with the peer",
    "short_full": "Lay out two lines, full layout",
    "short_kept": "The same into a `Layout`, with ink boxes",
    "short_plain": "The same with the plain layout",
    "short_stb_truetype": "stb_truetype: one pass of character map, advances and kerning",
    "set_axis_glyphmesh": "`with_axis` on Inter",
    "decode_varied_glyphmesh": "Decode a glyph of Inter at weight 700",
}


class Results:
    """The best time of each benchmark in microseconds, for one glyph where it counts glyphs; NaN if it was not run."""

    def __init__(self, path: Path) -> None:
        report = json.loads(path.read_text())
        self.context: dict[str, str] = report["context"]
        self.triangles: dict[str, float] = {}
        self.mebibytes: dict[str, float] = {}
        self.labels: dict[str, str] = {}
        self.frames: dict[str, float] = {}
        self._times: dict[str, float] = {}
        for run in report["benchmarks"]:
            name = run["name"]
            if run.get("error_occurred"):
                sys.exit(f"{name}: {run['error_message']}")
            if run["run_type"] != "iteration":
                continue
            glyphs = run.get("glyphs", run["threads"]) / run["threads"]  # counters are sums over the threads
            time = run["real_time" if "real_time" in name else "cpu_time"] * MICROSECONDS[run["time_unit"]] / glyphs
            self._times[name] = min(time, self._times.get(name, math.inf))
            self.triangles[name] = run.get("triangles", math.nan) / glyphs
            self.mebibytes[name] = run.get("peak_MiB", math.nan)
            self.labels[name] = run.get("label", "")
            for frame in run.keys() & FRAMES.keys():
                self.frames[frame] = min(run[frame], self.frames.get(frame, math.inf))

    def time(self, name: str) -> float:
        return self._times.get(name, math.nan)

    def ratio(self, name: str, other: str) -> float:
        return self.time(name) / self.time(other)

    def ratios(self, name: str, other: str, cases: Iterable[str]) -> list[float]:
        return [self.ratio(f"{name}/{case}", f"{other}/{case}") for case in cases]

    def growths(self, names: Iterable[str], size: int) -> list[float]:
        return [self.ratio(f"{name}/{10 * size}", f"{name}/{size}") for name in names]


def mean(values: Sequence[float]) -> float:
    return math.exp(sum(map(math.log, values)) / len(values))


def cell(value: str | float) -> str:
    if isinstance(value, str):
        return value
    if math.isnan(value):
        return ""
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def print_table(title: str, heads: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    """Leaves out the rows that have no number."""
    lines = [[cell(value) for value in row] for row in rows if any(not isinstance(x, str) and cell(x) for x in row)]
    if not lines:
        return
    widths = [max(map(len, column)) for column in zip(heads, *lines)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    print(f"\n### {title}\n")
    for line in [heads, rule, *lines]:
        cells = [line[0].ljust(widths[0]), *(text.rjust(width) for text, width in zip(line[1:], widths[1:]))]
        print(f"| {' | '.join(cells)} |")


def print_meshing(results: Results) -> None:
    def row(label: str, name: str) -> list[str | float]:
        return [label, *(results.time(f"{name}/{case}") for case in TYPEFACES)]

    def triangles(label: str, name: str) -> list[str | float]:
        return [label, *(results.triangles.get(f"{name}/{case}", math.nan) for case in TYPEFACES)]

    rows = []
    for name, label in STAGES.items():
        rows += [row(label, name), row(f"{label}, peer", f"{name}_peer")]
    rows += [row("Whole", "cold_plain"), row("Whole, peer", "cold_peer")]
    rows += [row("Whole, bevelled", "cold_bevelled"), row("Whole, grown", "cold_grown")]
    rows += [triangles("Triangles", "cold_plain"), triangles("Triangles, peer", "cold_peer")]
    print_table("Meshing", ["µs for each glyph", *TYPEFACES.values()], rows)
    rows = [row("Laid out and written", "cached_text"), row("Copied", "cached_copy")]
    print_table("Cached text", ["µs for two lines", *TYPEFACES.values()], rows)


def print_comparison(results: Results, title: str, heads: list[str], names: list[str], cases: dict[str, str]) -> None:
    rows: list[list[str | float]] = [
        [label, *(results.time(f"{name}/{case}") for name in names)] for case, label in cases.items()
    ]
    print_table(title, heads, rows)


def print_growth(results: Results) -> None:
    copies = {"grown_copy": "A copy of that `Mesh`"}
    syllable = {"shape_endless_syllable": "Shaping one endless syllable"}
    rows: list[list[str | float]] = [
        [label, f"{size:,}", results.time(f"{name}/{size}"), results.time(f"{name}/{10 * size}"),
         *results.growths([name], size)]
        for cases, size in [(GROWN_OUTLINES | GROWN_TEXTS | copies, 1000), (GROWN_LAYOUTS | syllable, 10_000),
                            (GROWN_LINES, 30), (GROWN_OPERATIONS, 2), (GROWN_MODELS, 100)]
        for name, label in cases.items()
    ]
    print_table("Growth", ["Job", "How many", "µs", "µs for ten times that", "Ratio"], rows)


def print_bends(results: Results) -> None:
    print_table("Bending", ["A bevelled sign", "µs", "Triangles"], [
        [label, results.time(name), results.triangles.get(name, math.nan)] for name, label in BENDS.items()
    ])


def print_cache(results: Results) -> None:
    rows: list[list[str | float]] = [[label, results.frames.get(frame, math.nan)] for frame, label in FRAMES.items()]
    rows += [[f"{count:,} bevelled ideographs again, each", results.time(f"cycled_ideographs/{count}")]
             for count in [500, 1000, 1500, 3000]]
    print_table("A full cache", ["Job", "µs"], rows)


def print_limits(results: Results) -> None:
    def row(label: str, name: str) -> list[str | float]:
        return [label, results.time(name) / 1000, results.mebibytes.get(name, math.nan)]

    fonts = sorted((name for name in results.labels if name.startswith("refuse/")), key=results.time)
    print_table("Hostile fonts", ["Font", "ms until refused", "MiB"], [row(results.labels[x], x) for x in fonts])
    print_table("Long texts", ["One paragraph, streamed", "ms", "MiB"], [
        row(f"`{kind}`, {size:,} characters", f"stream<gm::{kind}>/{size}")
        for kind in ["PlainLayout", "FullLayout"] for size in [10_000, 100_000, 1_000_000]
    ])


def print_summary(results: Results) -> None:
    def ratio(first: str, second: str) -> float:
        return mean(results.ratios(first, second, TYPEFACES))

    print_table("In short", ["Ratio, as a geometric mean over the four fonts", "Measured"], [
        ["Plain glyphs: speed to the peer's", ratio("cold_peer", "cold_plain")],
        ["Bevelled glyphs: time to the peer's plain ones", ratio("cold_bevelled", "cold_peer")],
        ["Grown glyphs: time to the peer's plain ones", ratio("cold_grown", "cold_peer")],
        ["Cached text: time to a copy's", ratio("cached_text", "cached_copy")],
    ])


def print_threads(results: Results) -> None:
    ratio = results.ratio("parallel/real_time/threads:1", "parallel/real_time/threads:2")
    print_table("Threads", ["Ratio", "Measured"], [["Two threads: throughput to one's", ratio]])


def main() -> None:
    results = Results(Path(sys.argv[1]))
    context = results.context
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"## Figures\n\n{processor[1] if processor else 'Unnamed processor'}, {context['num_cpus']} cores, "
          f"load average {float(context['load_avg'][0]):.1f} at the start; {context['compiler']} at `-O2`.")
    print_summary(results)
    print_meshing(results)
    print_comparison(results, "Decoding", ["µs for each glyph of the font", "glyphmesh", "stb_truetype"],
                     ["decode_glyphmesh", "decode_stb"], GLYF_FONTS | CFF_FONTS)
    print_comparison(results, "Shaping", ["µs for a paragraph", "glyphmesh", f"HarfBuzz {context['harfbuzz']}"],
                     ["shape_glyphmesh", "shape_harfbuzz"], LATIN | ARABIC | INDIC)
    print_table("Colour emoji", ["Job", "µs for each"], [(label, results.time(name)) for name, label in EMOJI.items()])
    print_table("Single calls", ["Call", "µs"], [(label, results.time(name)) for name, label in OTHERS.items()])
    print_growth(results)
    print_bends(results)
    print_cache(results)
    print_limits(results)
    print_threads(results)


if __name__ == "__main__":
    main()
