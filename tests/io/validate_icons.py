#!/usr/bin/python3
"""Extrudes every icon of @mdi/svg and simple-icons with the built tool, beside which npm installs them.

Each must become a closed, manifold solid with nothing left out, whose area is that of rsvg-convert's picture.
"""

import argparse
import importlib
import io
import os
import shutil
import struct
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

INSTALL_PACKAGES = Path(__file__).resolve().parents[2] / "scripts" / "install-packages"
PACKAGES = {"@mdi/svg@7.4.47": "@mdi/svg/svg", "simple-icons@16.38.0": "simple-icons/icons"}
PAGE_MM = 24 * 25.4 / 96  # of every icon in both sets
PIXELS = 480
QUALITY = 128
TOLERANCE = 0.01

Point = tuple[float, ...]
Triangle = tuple[Point, Point, Point]


def read_stl(file: Path) -> list[Triangle]:
    return [(facet[0:3], facet[3:6], facet[6:9]) for facet in struct.iter_unpack("<12x9f2x", file.read_bytes()[84:])]


def is_manifold(triangles: list[Triangle]) -> bool:
    """Each edge comes once in each direction, and the triangles round each vertex form one fan."""
    following = {(a, b): c for p, q, r in triangles for a, b, c in ((p, q, r), (q, r, p), (r, p, q))}
    if len(following) != 3 * len(triangles) or any(a == b or (b, a) not in following for a, b in following):
        return False
    edge_counts = Counter(a for a, _ in following)
    for centre, first in {a: b for a, b in following}.items():
        spoke, steps = following[centre, first], 1
        while spoke != first:
            spoke, steps = following[centre, spoke], steps + 1
        if steps != edge_counts[centre]:
            return False
    return True


def front_area(triangles: list[Triangle]) -> float:
    front = max(corner[2] for triangle in triangles for corner in triangle)
    return sum((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
               for a, b, c in triangles if a[2] == b[2] == c[2] == front) / 2


def pictured_area(icon: Path) -> float:
    images = importlib.import_module("PIL.Image")  # which main has installed
    picture = subprocess.run(["rsvg-convert", f"--width={PIXELS}", f"--height={PIXELS}", icon], check=True,
                             capture_output=True).stdout
    histogram: list[int] = images.open(io.BytesIO(picture)).convert("RGBA").getchannel("A").histogram()
    return sum(alpha * count for alpha, count in enumerate(histogram)) / 255 * (PAGE_MM / PIXELS) ** 2


def check(tool: Path, icon: Path) -> tuple[float, str]:
    """How far the area is off, as a share, and the fault if there is one."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "icon.stl")
        run = subprocess.run([tool, "--svg", icon, "--quality", str(QUALITY), "-o", file], capture_output=True,
                             text=True)
        if run.returncode != 0 or "left out" in run.stderr:
            return 0, run.stderr.strip() or f"status {run.returncode}"
        triangles = read_stl(file)
    if not is_manifold(triangles):
        return 0, "not manifold"
    error = abs(front_area(triangles) / pictured_area(icon) - 1)
    return error, f"the area is off by {error:.2%}" if error > TOLERANCE else ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth icon")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    tool = arguments.tool.resolve()
    prefix = tool.parent / "icons"
    missing_npm = [] if shutil.which("npm") else ["npm"]
    subprocess.run([INSTALL_PACKAGES, "librsvg2-bin", "python3-pil", *missing_npm], check=True)
    subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", prefix, *PACKAGES], check=True)
    icons = [icon for folder in PACKAGES.values() for icon in sorted((prefix / "node_modules" / folder).glob("*.svg"))]
    icons = icons[::arguments.every]
    faults, worst = 0, 0.0
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for icon, (error, fault) in zip(icons, pool.map(partial(check, tool), icons, chunksize=16)):
            worst = max(worst, error)
            if fault:
                faults += 1
                print(f"{icon}: {fault}", flush=True)
    print(f"{len(icons) - faults} of {len(icons)} icons hold; the area is off by {worst:.2%} at most")
    sys.exit(1 if faults or not icons else 0)


if __name__ == "__main__":
    main()
