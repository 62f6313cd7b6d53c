#!/usr/bin/env python3
"""Joins the headers under include/ into the two files of single_include/: the whole library, and the lite one.

A file has parts, which a user switches on with macros. Each header stands once, under the condition that some part
which reaches it is on, so that the compiler sees what it would see through include/. It has the same guard in both
files, so that a source file may include both, or one again with more parts.
"""

import argparse
import re
import sys
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADERS = ROOT / "include" / "glyphmesh"
# What the lite library must not need, as the starts of headers' names.
UPPER_FLOOR = ("glyphmesh.hpp", "api/mesher.hpp", "api/options.hpp", "font/colour/", "geometry/areas/",
               "geometry/bending/", "model/", "text/layout/", "text/shaping/", "text/unicode/")
OWN_INCLUDE = re.compile(r'#include "(.+)"')
FOREIGN_INCLUDE = re.compile(r"#include <(.+\..+)>")  # the standard's headers have no extension
WANTS_DEFINITIONS = "!defined(GLYPHMESH_SEPARATE_COMPILATION) || defined(GLYPHMESH_IMPLEMENTATION)"

PREAMBLE = """\
// glyphmesh: a font and a string in, a watertight 3D mesh out. Needs C++20.
// {scope}
// Generated from include/ by tools/amalgamate.py. Do not edit.
//
// To compile the library only once, define GLYPHMESH_SEPARATE_COMPILATION in every source file, and
// GLYPHMESH_IMPLEMENTATION too in one of them.
//
// Define any of these before including this file to get more:
"""


@dataclass
class Header:
    lines: list[str] = field(default_factory=list)  # without includes of our own headers
    includes: list[Path] = field(default_factory=list)
    definitions: list[Path] = field(default_factory=list)  # included under WANTS_DEFINITIONS
    libraries: list[str] = field(default_factory=list)  # other libraries' headers that it always includes


@dataclass
class Part:
    name: str
    headers: list[Path]  # each after its includes
    offer: str = ""  # what the preamble says of it

    @property
    def macro(self) -> str:
        return f"GLYPHMESH_WITH_{self.name}"

    @property
    def condition(self) -> str:
        return WANTS_DEFINITIONS if self.name == "DEFINITIONS" else f"defined({self.macro})"


@dataclass
class SingleFile:
    path: Path
    scope: str  # what the preamble says of it
    parts: list[Part]  # The first is always on. A header belongs to the first part that has it.

    def part_of(self, header: Path) -> Part | None:
        return next((part for part in self.parts if header in part.headers), None)


def name_of(path: Path) -> str:
    return path.relative_to(HEADERS).as_posix()


def all_headers() -> list[Path]:
    return sorted(HEADERS.rglob("*.hpp"))


@cache
def read(path: Path) -> Header:
    header = Header([""])
    conditions: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("#if"):
            conditions.append(line)
        elif line.startswith("#endif"):
            conditions.pop()
        if match := OWN_INCLUDE.match(line):
            if conditions not in ([], [f"#if {WANTS_DEFINITIONS}"]):
                sys.exit(f"{path} includes {match[1]} under a condition that the single file cannot keep")
            (header.definitions if conditions else header.includes).append((path.parent / match[1]).resolve())
        elif line != "#pragma once" and (line or header.lines[-1]):
            header.lines.append(line)
        if (match := FOREIGN_INCLUDE.match(line)) and not conditions:
            header.libraries.append(match[1])
    return header


def with_includes(paths: list[Path]) -> list[Path]:
    """These headers and all that they always include, each after its own includes."""
    seen: set[Path] = set()
    ordered: list[Path] = []

    def visit(path: Path) -> None:
        if path not in seen:
            seen.add(path)
            for included in read(path).includes:
                visit(included)
            ordered.append(path)

    for path in paths:
        visit(path)
    return ordered


def libraries_of(path: Path) -> list[str]:
    return [library for reached in with_includes([path]) for library in read(reached).libraries]


def is_opt_in(path: Path) -> bool:
    return name_of(path).startswith(("io/", "default_font"))


def defines_calls(path: Path) -> bool:
    return any(line.startswith("GLYPHMESH_INLINE") for reached in with_includes([path]) for line in read(reached).lines)


def front_door_parts(name: str) -> list[Part]:
    declarations = with_includes([HEADERS / name])
    definitions = with_includes([defining for path in declarations for defining in read(path).definitions])
    return [Part("API", declarations), Part("DEFINITIONS", definitions)]


def default_font_part() -> Part:
    return Part("DEFAULT_FONT", with_includes([HEADERS / "default_font.hpp"]),
                "the embedded font (<glyphmesh/default_font.hpp>)")


def internals_part(library: list[Path]) -> Part:
    """For the tests, which reach inside."""
    return Part("INTERNALS", with_includes([path for path in library if not defines_calls(path)]))


def whole_file() -> SingleFile:
    library = [path for path in all_headers() if not is_opt_in(path) and name_of(path) != "lite.hpp"]
    for path in with_includes(library):
        if is_opt_in(path) or read(path).libraries:
            sys.exit(f"the library must not depend on {path}")
    api, definitions = front_door_parts("glyphmesh.hpp")
    io = [path for path in all_headers() if name_of(path).startswith("io/")]
    parts = [
        api, internals_part(library), definitions, default_font_part(),
        Part("IO", with_includes([path for path in io if not libraries_of(path)]),
             "font files, installed fonts and mesh files (<glyphmesh/io/...>)"),
        *(Part(path.stem.upper(), with_includes([path]),
               f"<glyphmesh/{name_of(path)}>, which needs {' and '.join(libraries_of(path))}")
          for path in io if libraries_of(path)),
    ]
    scope = "This is the whole library. glyphmesh_lite.hpp is a part of it that is smaller and quicker to compile."
    return SingleFile(ROOT / "single_include" / "glyphmesh.hpp", scope, parts)


def lite_file() -> SingleFile:
    api, definitions = front_door_parts("lite.hpp")
    for path in api.headers + definitions.headers:
        if name_of(path).startswith(UPPER_FLOOR):
            sys.exit(f"the lite library must not depend on {path}")
    parts = [api, internals_part(definitions.headers), definitions, default_font_part()]
    scope = "This is the lite library. For shaping, colour, shapes, plates, bending and files, include glyphmesh.hpp."
    return SingleFile(ROOT / "single_include" / "glyphmesh_lite.hpp", scope, parts)


def guarded(path: Path) -> list[str]:
    guard = "GLYPHMESH_" + name_of(path).upper().replace("/", "_SLASH_").replace(".", "_")
    return ["", f"// ---- {name_of(path)}", f"#ifndef {guard}", f"#define {guard}", *read(path).lines, "#endif"]


def amalgamate(file: SingleFile) -> str:
    width = max(len(part.macro) for part in file.parts if part.offer)
    lines = [f"//   {part.macro:{width}}   {part.offer}" for part in file.parts if part.offer] + ["//"]
    lines += [f"// {line}".rstrip() for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()]

    api, *optional = file.parts
    lines += [line for path in api.headers for line in guarded(path)]

    # A section holds the headers that the same parts reach.
    sections: dict[tuple[int, ...], list[Path]] = {}
    for path in with_includes([path for part in optional for path in part.headers]):
        if path not in api.headers:
            sections.setdefault(tuple(i for i, part in enumerate(optional) if path in part.headers), []).append(path)

    # What a header includes is reached by all of its parts, and perhaps by more.
    for users in sorted(sections, key=lambda users: (-len(users), users)):
        lines += ["", f"#if {' || '.join(optional[i].condition for i in users)}"]
        lines += [line for path in sections[users] for line in guarded(path)]
        lines += ["", "#endif"]
    return PREAMBLE.format(scope=file.scope) + "\n".join(lines) + "\n"


def write_forwarder(folder: Path, header: Path, file: SingleFile, part: Part) -> None:
    opt_in = "" if part.name in ("API", "DEFINITIONS") else f"#define {part.macro}\n"
    text = f'{opt_in}#include "{file.path.as_posix()}"\n'
    forwarder = folder / header.relative_to(HEADERS.parent)
    forwarder.parent.mkdir(parents=True, exist_ok=True)
    if not holds(forwarder, text):  # a new time stamp would rebuild every test
        forwarder.write_text(text, encoding="utf-8")


def write_stand_in(folder: Path, file: SingleFile) -> None:
    """Has the headers that the file holds. Its glyphmesh.hpp is that file too, so that one test can serve both."""
    for header in all_headers():
        part = file.parts[0] if name_of(header) == "glyphmesh.hpp" else file.part_of(header)
        if part:
            write_forwarder(folder, header, file, part)


def holds(file: Path, text: str) -> bool:
    return file.exists() and file.read_text(encoding="utf-8") == text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="write nothing, and fail if a single file is stale")
    mode.add_argument("--forward", type=Path, metavar="FOLDER",
                      help="write FOLDER/whole and FOLDER/lite: stand-ins for include/ that include a single file")
    arguments = parser.parse_args()
    files = {"whole": whole_file(), "lite": lite_file()}
    if arguments.forward:
        for name, file in files.items():
            write_stand_in(arguments.forward / name, file)
        return
    for file in files.values():
        if not arguments.check:
            file.path.write_text(amalgamate(file), encoding="utf-8", newline="\n")
        elif not holds(file.path, amalgamate(file)):
            sys.exit(f"single_include/{file.path.name} is stale: run tools/amalgamate.py")


if __name__ == "__main__":
    main()
