#!/usr/bin/env python3
"""Joins the ```cpp blocks of Markdown pages into one program that runs them all.

A block is a run of statements, which may use what examples/recipes.hpp gives, or else a whole program with an
`int main()`. Its #include lines move to the top. The compiler's messages name the page and its line.
"""

import argparse
import re
import sys
from pathlib import Path

BLOCK = re.compile(r"^```cpp\n(.*?)^```$", re.MULTILINE | re.DOTALL)
INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)


def program_of(pages: list[Path]) -> str:
    includes = {'#include "recipes.hpp"'}
    definitions: list[str] = []
    calls: list[str] = []
    for page in pages:
        text = page.read_text(encoding="utf-8")
        blocks = list(BLOCK.finditer(text))
        if not blocks:
            sys.exit(f"{page} has no C++ blocks")
        for block in blocks:
            name = f"block_{len(calls)}"
            line = text.count("\n", 0, block.start(1)) + 1
            includes.update(INCLUDE.findall(block[1]))
            code = f'#line {line} "{page.as_posix()}"\n{INCLUDE.sub("", block[1])}'
            if "int main()" in code:  # only the real main may leave out its return
                body = code.rstrip().removesuffix("}")
                definitions.append(f"namespace {name} {{\n{body}return 0;\n}}\n}}")
                call = f"if ({name}::main() != 0) return 1;"
            else:
                definitions.append(f"struct {name} : Given {{\nvoid run() {{\n{code}}}\n}};")
                call = f"{name}().run();"
            calls.append(f'std::puts("{page.name}:{line}");\n{call}')
    return "\n".join([*sorted(includes), *definitions, "int main() {", *calls, "}\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the C++ file to write")
    parser.add_argument("pages", type=Path, nargs="+", metavar="page")
    arguments = parser.parse_args()
    arguments.output.write_text(program_of(arguments.pages), encoding="utf-8")


if __name__ == "__main__":
    main()
