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

Every public name of `<glyphmesh/glyphmesh.hpp>`, in namespace `glyphmesh`. The headers marked *lite* come with
`<glyphmesh/lite.hpp>` too, which gives the four types in `lite::` without that prefix.

`tools/generate_reference.py` makes this page from the headers in [`api/`](../include/glyphmesh/api).
[Files](files.md) and [Fonts](fonts.md) describe `io/`.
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
    return text.strip().replace("MesherBase(", "Mesher(")


def row(cursor: Cursor) -> str:
    cells = [f"`{declaration_of(cursor)}`", " ".join(contract_of(cursor).split()).replace("<", "&lt;")]
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def table(heading: str, cursors: list[Cursor]) -> list[str]:
    return ["", f"| {heading} | |", "|---|---|", *map(row, cursors)] if cursors else []


def is_listed(member: Cursor) -> bool:
    is_deleted = text_around(member)[1].lstrip().startswith("= delete") or declaration_of(member).endswith("= delete")
    is_routine = member.spelling in ("operator=", "operator==")
    is_hidden = member.access_specifier in (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED)
    return not is_hidden and not is_deleted and not is_routine


def members_of(cursor: Cursor) -> list[Cursor]:
    """With those of a base that is internal, and so has no section of its own."""
    members: list[Cursor] = []
    for child in cursor.get_children():
        if child.kind == CursorKind.CXX_BASE_SPECIFIER and child.referenced.semantic_parent.spelling == "detail":
            members += members_of(child.referenced)
        elif child.kind in CALLS | VALUES and is_listed(child):
            members.append(child)
    return members


def section(cursor: Cursor) -> list[str]:
    contract = contract_of(cursor)
    scope = "lite::" if cursor.semantic_parent.spelling == "lite" else ""
    title = scope + cursor.displayname.replace("<", "&lt;")
    return ["", f"### {title}", *(["", contract] if contract else []), *table("Member", members_of(cursor))]


def parse(header: str) -> Any:
    unit = Index.create().parse(str(API.parent / header), ["-xc++", "-std=c++20", "-DGLYPHMESH_SEPARATE_COMPILATION"])
    for diagnostic in unit.diagnostics:
        if diagnostic.severity >= Diagnostic.Error:
            sys.exit(str(diagnostic))
    return unit


def public_declarations(scope: Cursor) -> list[Cursor]:
    found: list[Cursor] = []
    for cursor in scope.get_children():
        if cursor.kind != CursorKind.NAMESPACE:
            found += [cursor] if scope.kind == CursorKind.NAMESPACE and API in header_of(cursor).parents else []
        elif cursor.spelling in ("glyphmesh", "lite"):
            found += public_declarations(cursor)
    return found


def header_of(cursor: Cursor) -> Path:
    return Path(cursor.location.file.name).resolve()


def page() -> str:
    lines = INTRODUCTION.splitlines()
    in_lite = set(map(header_of, public_declarations(parse("lite.hpp").cursor)))
    for header, group in groupby(sorted(public_declarations(parse("glyphmesh.hpp").cursor), key=header_of), header_of):
        cursors = list(group)
        name = header.relative_to(API).as_posix()
        lines += ["", f"## [{name}](../include/glyphmesh/api/{name}){' (lite)' if header in in_lite else ''}"]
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
