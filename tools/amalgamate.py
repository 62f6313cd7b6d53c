#!/usr/bin/env python3
"""Joins the headers under include/ into single_include/glyphmesh.hpp."""

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADERS = ROOT / "include" / "glyphmesh"
SINGLE_FILE = ROOT / "single_include" / "glyphmesh.hpp"
OWN_INCLUDE = re.compile(r'#include "(.+)"')

# The file's sections in order, each by the macro that opts in to it. One may use those before it.
LIBRARY, DEFAULT_FONT, IO = SECTIONS = ("", "GLYPHMESH_WITH_DEFAULT_FONT", "GLYPHMESH_WITH_IO")

PREAMBLE = f"""\
// glyphmesh: a font and a string in, a watertight 3D mesh out. Needs C++20.
// Generated from include/ by tools/amalgamate.py. Do not edit.
//
// Define either of these before including this file to get more:
//   {DEFAULT_FONT}   the embedded font (<glyphmesh/default_font.hpp>)
//   {IO}             font files, installed fonts and mesh files (<glyphmesh/io/...>)
//
"""


def section_of(header: Path) -> str:
    name = header.relative_to(HEADERS).as_posix()
    if name.startswith("io/"):
        return IO
    return DEFAULT_FONT if name.startswith("default_font") else LIBRARY


def all_headers() -> list[Path]:
    return sorted(HEADERS.rglob("*.hpp"))


def expand(header: Path, written: set[Path]) -> list[str]:
    """The lines of a header after those of its includes, leaving out the headers already written."""
    if header in written:
        return []
    written.add(header)
    before: list[str] = []
    own = ["", f"// ---- {header.relative_to(HEADERS).as_posix()}"]
    for line in header.read_text(encoding="utf-8").splitlines():
        if match := OWN_INCLUDE.match(line):
            included = (header.parent / match[1]).resolve()
            if section_of(included) not in (LIBRARY, section_of(header)):
                sys.exit(f"{header} includes {match[1]}, which is opt-in")
            before += expand(included, written)
        elif line != "#pragma once" and (line or own[-1]):
            own.append(line)
    return before + own


def amalgamate() -> str:
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    lines = [f"// {line}".rstrip() for line in licence.splitlines()]
    written: set[Path] = set()
    for macro in SECTIONS:
        # Each section has a guard of its own, so a later #include can still opt in.
        guard = f"{macro or 'GLYPHMESH'}_INCLUDED"
        lines += ["", f"#if defined({macro}) && !defined({guard})" if macro else f"#ifndef {guard}", f"#define {guard}"]
        for header in all_headers():
            if section_of(header) == macro:
                lines += expand(header, written)
        lines += ["", f"#endif  // {guard}"]
    return PREAMBLE + "\n".join(lines) + "\n"


def write_forwarding_headers(folder: Path) -> None:
    for header in all_headers():
        macro = section_of(header)
        text = (f"#define {macro}\n" if macro else "") + f'#include "{SINGLE_FILE.as_posix()}"\n'
        forwarder = folder / header.relative_to(HEADERS.parent)
        forwarder.parent.mkdir(parents=True, exist_ok=True)
        if not holds(forwarder, text):  # a new time stamp would rebuild every test
            forwarder.write_text(text, encoding="utf-8")


def holds(file: Path, text: str) -> bool:
    return file.exists() and file.read_text(encoding="utf-8") == text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="write nothing, and fail if the single file is stale")
    mode.add_argument("--forward", type=Path, metavar="FOLDER",
                      help="write a stand-in for include/ whose headers all include the single file")
    arguments = parser.parse_args()
    if arguments.forward:
        write_forwarding_headers(arguments.forward)
    elif not arguments.check:
        SINGLE_FILE.parent.mkdir(exist_ok=True)
        SINGLE_FILE.write_text(amalgamate(), encoding="utf-8", newline="\n")
    elif not holds(SINGLE_FILE, amalgamate()):
        sys.exit("single_include/glyphmesh.hpp is stale: run tools/amalgamate.py")


if __name__ == "__main__":
    main()
