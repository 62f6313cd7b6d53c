#!/usr/bin/env python3
"""Checks that the solids that probe.cpp printed are valid, and that they agree with those of another target."""

import argparse
import math
import sys
from dataclasses import dataclass, field
from pathlib import Path

Position = tuple[float, ...]

POSITION_TOLERANCE = 2.0 ** -21  # of a solid's largest coordinate: four units in a float's last place
VOLUME_TOLERANCE = 1e-3


@dataclass
class Solid:
    bevelled: bool
    positions: list[Position] = field(default_factory=list)
    triangles: list[tuple[int, ...]] = field(default_factory=list)

    def volume(self) -> float:
        total = 0.0
        for triangle in self.triangles:
            a, b, c = (self.positions[index] for index in triangle)
            total += sum(a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) for i in range(3))
        return total / 6

    def fault(self) -> str | None:
        """Why the solid is not closed, manifold and outward, with its vertices joined by position."""
        fans: dict[Position, dict[Position, Position]] = {}
        for triangle in self.triangles:
            corners = [self.positions[index] for index in triangle]
            if len(set(corners)) < 3:
                return "a triangle has two corners in one place"
            for i in range(3):
                fan = fans.setdefault(corners[i], {})
                if corners[i - 2] in fan:
                    return "an edge has two triangles on one side"
                fan[corners[i - 2]] = corners[i - 1]
        for fan in fans.values():
            first, corner = fan.popitem()
            while corner in fan:
                corner = fan.pop(corner)
            if corner != first or fan:
                return "a vertex is not surrounded by exactly one fan"
        return None if self.volume() > 0 else "it faces inward"

    def has_triangles_of(self, other: "Solid") -> bool:
        if self.triangles != other.triangles or len(self.positions) != len(other.positions):
            return False
        tolerance = POSITION_TOLERANCE * max(abs(x) for position in other.positions for x in position)
        return all(math.dist(p, q) <= tolerance for p, q in zip(self.positions, other.positions))


def read_solids(file: Path) -> dict[str, Solid]:
    solids: dict[str, Solid] = {}
    first_index = 0  # indices run on through the solids of one call
    solid = Solid(False)
    for line in file.read_text().splitlines():
        kind, *values = line.split()
        if kind == "solid":
            first_index = 0 if values[0].endswith("/0") else first_index + len(solid.positions)
            solid = solids[values[0]] = Solid(values[1] == "bevelled")
        elif kind == "v":
            solid.positions.append(tuple(map(float, values)))
        else:
            solid.triangles.append(tuple(int(index) - first_index for index in values))
    return solids


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path)
    parser.add_argument("subject", type=Path)
    parser.add_argument("--inexact", action="store_true", help="ask of plain solids too only the same volume")
    arguments = parser.parse_args()
    reference, subject = read_solids(arguments.reference), read_solids(arguments.subject)
    if not reference or reference.keys() != subject.keys():
        sys.exit("the two runs made different solids")

    faults = []
    same = 0
    for name, solid in subject.items():
        if fault := solid.fault():
            faults.append(f"{name}: {fault}")
        elif solid.has_triangles_of(reference[name]):
            same += 1
        elif not solid.bevelled and not arguments.inexact:
            faults.append(f"{name}: the triangles or positions differ")
        elif not math.isclose(solid.volume(), reference[name].volume(), rel_tol=VOLUME_TOLERANCE):
            faults.append(f"{name}: the volume differs")
    if faults:
        sys.exit("\n".join(faults))
    print(f"{len(subject)} valid solids, {same} with the reference's triangles")


if __name__ == "__main__":
    main()
