#!/usr/bin/env python3
"""Prints the table of docs/speed.md on how the tool's time and memory grow with a drawing."""

import argparse
import os
import random
import subprocess
import tempfile
from pathlib import Path

Point = tuple[float, float]
COLOURS = ["#c33", "#3c3", "#33c", "#cc3", "#3cc"]
POINTS_PER_BORDER = 14
ROUNDS = 3


def draw_map(columns: int, is_stroked: bool) -> str:
    """A square of regions, each of which shares its ragged borders with four others."""
    def corner(x: int, y: int) -> Point:
        chance = random.Random(f"{x} {y}")
        return x + chance.uniform(-0.2, 0.2), y + chance.uniform(-0.2, 0.2)

    def border(start: Point, end: Point) -> list[Point]:
        if end < start:
            return border(end, start)[::-1]
        chance = random.Random(f"{start} {end}")
        shares = [step / POINTS_PER_BORDER for step in range(1, POINTS_PER_BORDER)]
        return [start, *((start[0] + (end[0] - start[0]) * share + chance.uniform(-0.03, 0.03),
                          start[1] + (end[1] - start[1]) * share + chance.uniform(-0.03, 0.03)) for share in shares),
                end]

    paths = []
    for x in range(1, columns + 1):
        for y in range(1, columns + 1):
            corners = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)]
            points = [point for side in range(4) for point in border(corners[side - 1], corners[side])[1:]]
            data = " ".join(f"{across:#.6g},{down:#.6g}" for across, down in points)
            paths.append(f'<path fill="{random.Random(x * columns + y).choice(COLOURS)}" d="M{data}z"/>')
    stroke = 'stroke="black" stroke-width=".025"' if is_stroked else ""
    return (f'<svg width="200mm" height="200mm" viewBox="0 0 {columns + 2} {columns + 2}" {stroke}>'
            f'{"".join(paths)}</svg>')


def measure(command: list[str | Path]) -> tuple[float, float]:
    """Seconds of processor time, and the most MiB held."""
    report = subprocess.run(["/usr/bin/time", "--format=%U %S %M", *command], capture_output=True, text=True,
                            check=True)
    user, system, kibibytes = map(float, report.stderr.splitlines()[-1].split())
    return user + system, kibibytes / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path)
    tool = parser.parse_args().tool.resolve()
    subprocess.run([Path(__file__).resolve().parents[1] / "scripts/install-packages", "time"], check=True)
    print("| Map | File | 1 MB: s | MiB | 10 MB: s | MiB | Ratio of times | Of memory |\n|---|---|" + "--:|" * 6)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, is_stroked in ("Filled", False), ("With stroked borders", True):
            Path("small.svg").write_text(draw_map(33, is_stroked))
            Path("large.svg").write_text(draw_map(104, is_stroked))
            for kind in "stl", "3mf":
                small, large = (min(measure([tool, "--svg", file, "-o", f"map.{kind}"]) for _ in range(ROUNDS))
                                for file in ("small.svg", "large.svg"))
                print(f"| {name} | {kind.upper()} | {small[0]:.2f} | {small[1]:.0f} | {large[0]:.1f} | {large[1]:.0f} "
                      f"| {large[0] / small[0]:.1f} | {large[1] / small[1]:.1f} |")


if __name__ == "__main__":
    main()
