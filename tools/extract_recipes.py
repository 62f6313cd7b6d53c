#!/usr/bin/env python3
"""Turns the ```cpp and ```c blocks of Markdown pages into source files. The compiler's messages name the page.

Most C++ blocks are joined into recipes.cpp, one program that runs them all. Their #include lines move to its top.
Such a block is one of:

- a whole program, with an `int main()`;
- definitions, which declare `namespace gm` themselves and are only compiled;
- statements, which may use what examples/recipes.hpp gives.

A C block, or one that defines a macro, becomes a file of its own in alone/. A ```glsl block must stand word for
word in the example that runs it.
"""

import argparse
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

BLOCK = re.compile(r"^```(cpp|c|glsl)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)


@dataclass
class Block:
    page: Path
    line: int
    language: str
    text: str

    @property
    def stands_alone(self) -> bool:
        return self.language == "c" or self.text.startswith("#define")

    def located(self, code: str) -> str:
        return f'#line {self.line} "{self.page.as_posix()}"\n{code}'

    def without_includes(self) -> str:
        return self.located(INCLUDE.sub("", self.text))


def blocks_of(page: Path) -> list[Block]:
    text = page.read_text(encoding="utf-8")
    return [Block(page, text.count("\n", 0, match.start(2)) + 1, match[1], match[2]) for match in BLOCK.finditer(text)]


def definition_and_call(block: Block, name: str) -> tuple[str, str]:
    code = block.without_includes()
    if "int main()" in code:  # only the real main may leave out its return
        body = code.rstrip().removesuffix("}")
        return f"namespace {name} {{\n{body}return 0;\n}}\n}}", f"if ({name}::main() != 0) return 1;"
    if "namespace gm" in code:
        return f"namespace {name} {{\n{code}}}", ""
    return f"struct {name} : Given {{\nvoid run() {{\n{code}}}\n}};", f"{name}().run();"


def program_of(blocks: list[Block]) -> str:
    includes = {line for block in blocks for line in INCLUDE.findall(block.text)}
    definitions: list[str] = []
    calls: list[str] = []
    for number, block in enumerate(blocks):
        definition, call = definition_and_call(block, f"block_{number}")
        definitions.append(definition)
        calls.append(f'std::puts("{block.page.name}:{block.line}");\n{call}')
    return "\n".join(['#include "recipes.hpp"', *sorted(includes), *definitions, "int main() {", *calls, "}\n"])


def file_of(block: Block) -> str:
    if block.language == "cpp":
        return block.located(block.text)
    includes = "\n".join(INCLUDE.findall(block.text))
    return f'#include "recipes.h"\n{includes}\nvoid run(void) {{\n{block.without_includes()}}}\n'


def check_shaders(blocks: list[Block], example: Path) -> None:
    source = example.read_text(encoding="utf-8")
    for block in blocks:
        if block.language == "glsl" and block.text not in source:
            sys.exit(f"{block.page}:{block.line}: this shader differs from the one in {example}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shaders", type=Path, required=True, help="the source file that holds the shaders")
    parser.add_argument("folder", type=Path, help="where the source files go")
    parser.add_argument("pages", type=Path, nargs="+", metavar="page")
    arguments = parser.parse_args()
    blocks = [block for page in arguments.pages for block in blocks_of(page)]
    check_shaders(blocks, arguments.shaders)
    blocks = [block for block in blocks if block.language != "glsl"]
    joined = [block for block in blocks if not block.stands_alone]
    (arguments.folder / "recipes.cpp").write_text(program_of(joined), encoding="utf-8")

    alone = arguments.folder / "alone"
    shutil.rmtree(alone, ignore_errors=True)
    alone.mkdir()
    for block in blocks:
        if block.stands_alone:
            (alone / f"{block.page.stem}-{block.line}.{block.language}").write_text(file_of(block), encoding="utf-8")


if __name__ == "__main__":
    main()
