#!/usr/bin/python3
"""Writes docs/reference.md from the declarations and contracts in include/glyphmesh/api/, as Clang parses them."""

import argparse
import re
import sys
from itertools import groupby
from pathlib import Path
from typing import Any

from clang.cindex import AccessSpecifier, CursorKind, Diagnostic, Index  # type: ignore

ROOT = Path(__file__).resolve().parent.parent
API = ROOT / "include/glyphmesh/api"
PAGE = ROOT / "docs/reference.md"
TYPES = {CursorKind.STRUCT_DECL, CursorKind.CLASS_DECL, CursorKind.CLASS_TEMPLATE, CursorKind.ENUM_DECL}
CALLS = {CursorKind.CXX_METHOD, CursorKind.CONSTRUCTOR, CursorKind.CONVERSION_FUNCTION, CursorKind.FUNCTION_DECL,
         CursorKind.FUNCTION_TEMPLATE}
VALUES = {CursorKind.FIELD_DECL, CursorKind.ENUM_CONSTANT_DECL, CursorKind.VAR_DECL, CursorKind.TYPE_ALIAS_DECL}
NOISE = re.compile(r"\[\[[^]]*\]\] | GLYPHMESH_LIFETIME_BOUND|\b(constexpr|inline|explicit|noexcept)\b ?|(?<=\w)\{\}")
INTRODUCTION = """# Reference

Every public name of `<glyphmesh/glyphmesh.hpp>`, in namespace `glyphmesh`. `tools/generate_reference.py` makes this
page from the headers in [`api/`](../include/glyphmesh/api). [Files](files.md) and [Fonts](fonts.md) describe `io/`.
"""

Cursor = Any


def contract_of(cursor: Cursor) -> str:
    return "\n".join(re.sub(r"^\s*///<? ?", "", line) for line in (cursor.raw_comment or "").splitlines())


def text_around(cursor: Cursor) -> tuple[str, str]:
    """The cursor's own source text, and all that follows it."""
    start, end = cursor.extent.start, cursor.extent.end
    source = Path(start.file.name).read_bytes()
    return source[start.offset:end.offset].decode(), source[end.offset:].decode()


def declaration_of(cursor: Cursor) -> str:
    """As it is written, without any body or member initialisers."""
    text = NOISE.sub("", " ".join(text_around(cursor)[0].split())).replace("( ", "(")
    if cursor.kind in CALLS:
        text = re.split(r"(?<=[)&\w]) (?:\{(?: |\})|: \w+[({]|= default)", text)[0]
    return text.strip()


def row(cursor: Cursor) -> str:
    cells = [f"`{declaration_of(cursor)}`", " ".join(contract_of(cursor).split()).replace("<", "&lt;")]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def table(heading: str, cursors: list[Cursor]) -> list[str]:
    return ["", f"| {heading} | |", "|---|---|", *map(row, cursors)] if cursors else []


def is_listed(member: Cursor) -> bool:
    is_deleted = text_around(member)[1].lstrip().startswith("= delete") or declaration_of(member).endswith("= delete")
    is_routine = member.spelling in ("operator=", "operator==")
    return member.access_specifier != AccessSpecifier.PRIVATE and not is_deleted and not is_routine


def section(cursor: Cursor) -> list[str]:
    members = [member for member in cursor.get_children() if member.kind in CALLS | VALUES and is_listed(member)]
    contract = contract_of(cursor)
    title = cursor.displayname.replace("<", "&lt;")
    return ["", f"### {title}", *(["", contract] if contract else []), *table("Member", members)]


def public_declarations() -> list[Cursor]:
    flags = ["-xc++", "-std=c++20", "-DGLYPHMESH_SEPARATE_COMPILATION"]
    unit = Index.create().parse(str(API.parent / "glyphmesh.hpp"), flags)
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= Diagnostic.Error:
            sys.exit(str(diagnostic))
    spaces = [space for space in unit.cursor.get_children() if space.spelling == "glyphmesh"]
    found = [cursor for space in spaces for cursor in space.get_children() if header_of(cursor).parent == API]
    return sorted((cursor for cursor in found if cursor.kind != CursorKind.NAMESPACE), key=header_of)


def header_of(cursor: Cursor) -> Path:
    return Path(cursor.location.file.name).resolve()


def page() -> str:
    lines = INTRODUCTION.splitlines()
    for header, group in groupby(public_declarations(), key=header_of):
        cursors = list(group)
        lines += ["", f"## [{header.name}](../include/glyphmesh/api/{header.name})"]
        lines += table("Declaration", [cursor for cursor in cursors if cursor.kind in CALLS | VALUES])
        for cursor in cursors:
            if cursor.kind not in CALLS | VALUES and (cursor.kind not in TYPES or cursor.is_definition()):
                lines += section(cursor)
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the page is out of date")
    if not parser.parse_args().check:
        PAGE.write_text(page(), encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != page():
        sys.exit("docs/reference.md is out of date: run tools/generate_reference.py")


if __name__ == "__main__":
    main()
