#!/usr/bin/python3
"""Meshes the emoji of two npm fonts with the built tool, and compares each with hb-view's picture.

The pieces must be manifold and must not overlap. Of the pixels that are drawn and lie away from edges, 98% of
Twemoji's must have hb-view's colour. Contact sheets, with hb-view on the left of each pair, are left beside the tool.
"""

import argparse
import importlib
import io
import json
import shutil
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any

INSTALL_PACKAGES = Path(__file__).resolve().parents[2] / "scripts" / "install-packages"
FONTS = {
    "twemoji-colr-font@15.0.3": "twemoji-colr-font/twemoji.woff2",
    "@expo-google-fonts/noto-color-emoji@0.4.6":
        "@expo-google-fonts/noto-color-emoji/400Regular/NotoColorEmoji_400Regular.ttf",
}
EM = 128  # pixels
MARGIN = 16
EDGE = 12  # a pixel is at an edge if a neighbour differs by more than this, of 255
TOLERANCES = [8, 32]  # likewise, in each channel

subprocess.run([INSTALL_PACKAGES, "python3-brotli", "python3-fonttools", "python3-numpy", "python3-pil",
                "python3-shapely", *([] if shutil.which("npm") else ["npm"])], check=True)
np, Image, ImageDraw, ttLib, geometry, ops = map(importlib.import_module, [
    "numpy", "PIL.Image", "PIL.ImageDraw", "fontTools.ttLib", "shapely.geometry", "shapely.ops"])

Piece = tuple[tuple[int, ...], Any]  # a colour, and an array of triangles by corner and axis


def emoji_of(font: Any) -> list[str]:
    """A text for each colour glyph that a character or a ligature leads to."""
    texts = {glyph: chr(code) for code, glyph in font.getBestCmap().items()}
    for lookup in font["GSUB"].table.LookupList.Lookup:
        for table in lookup.SubTable:
            for first, ligatures in getattr(getattr(table, "ExtSubTable", table), "ligatures", {}).items():
                for ligature in ligatures:
                    if all(glyph in texts for glyph in [first, *ligature.Component]):
                        texts.setdefault(ligature.LigGlyph, "".join(texts[x] for x in [first, *ligature.Component]))
    colr = font["COLR"]
    painted = colr.table.BaseGlyphList.BaseGlyphPaintRecord if colr.version == 1 else []
    drawn = [record.BaseGlyph for record in painted] or colr.ColorLayers
    return [texts[glyph] for glyph in drawn if glyph in texts]


def read_glb(file: bytes) -> list[Piece]:
    length = struct.unpack_from("<I", file, 12)[0]
    model, buffer = json.loads(file[20:20 + length]), file[28 + length:]

    def array(index: int, width: int) -> Any:
        accessor = model["accessors"][index]
        view = model["bufferViews"][accessor["bufferView"]]
        kind = np.dtype({5123: "<u2", 5125: "<u4", 5126: "<f4"}[accessor["componentType"]])
        start = view.get("byteOffset", 0) + accessor.get("byteOffset", 0)
        return np.ndarray((accessor["count"], width), kind, buffer, start,
                          (view.get("byteStride", width * kind.itemsize), kind.itemsize))

    def in_srgb(linear: float) -> int:
        return int(255 * (12.92 * linear if linear <= 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055) + 0.5)

    return [(tuple(map(in_srgb, model["materials"][part["material"]]["pbrMetallicRoughness"]["baseColorFactor"][:3])),
             array(part["attributes"]["POSITION"], 3)[array(part["indices"], 1).reshape(-1, 3)].astype(float))
            for mesh in model["meshes"] for part in mesh["primitives"]]


def fronts_of(triangles: Any) -> Any:
    return triangles[(triangles[:, :, 2] > 0).all(axis=1)][:, :, :2]


def is_closed_and_manifold(triangles: Any) -> bool:
    places, corners = np.unique(triangles.reshape(-1, 3), axis=0, return_inverse=True)
    starts, ends = corners.reshape(-1, 3), np.roll(corners.reshape(-1, 3), -1, axis=1)
    edges = np.sort((starts * len(places) + ends).ravel())
    return bool((edges[1:] != edges[:-1]).all() and (edges == np.sort((ends * len(places) + starts).ravel())).all())


def rim_of(triangles: Any) -> Any:
    """The edges at which walls meet the front."""
    ends = np.roll(triangles, -1, axis=1)
    in_rim = (triangles[:, :, 2] > 0) & (ends[:, :, 2] > 0) & (triangles[:, :, 2] < 0).any(axis=1, keepdims=True)
    return geometry.MultiLineString(np.stack([triangles[in_rim][:, :2], ends[in_rim][:, :2]], axis=1).tolist())


def fault_of(pieces: list[Piece]) -> str:
    if not all(is_closed_and_manifold(own) for _, own in pieces):
        return "has a piece that is not closed and manifold"
    own_rims = [rim_of(own) for _, own in pieces]
    if not all(rim.is_simple for rim in own_rims):
        return "has a rim that crosses itself"
    rims = ops.unary_union(own_rims)
    triangles = np.concatenate([own for _, own in pieces])
    fronts = fronts_of(triangles)
    sides = np.roll(fronts, -1, axis=1) - fronts
    for face in ops.polygonize(rims):
        offsets = np.array(face.representative_point().coords[0]) - fronts
        if (sides[:, :, 0] * offsets[:, :, 1] > sides[:, :, 1] * offsets[:, :, 0]).all(axis=1).sum() > 1:
            return "has pieces that overlap"
    return ""


def draw(pieces: list[Piece], size: tuple[int, int]) -> Any:
    zoom = 3
    picture = Image.new("RGB", (size[0] * zoom, size[1] * zoom), "white")
    pen = ImageDraw.Draw(picture)
    for colour, triangles in pieces:
        for corners in ((fronts_of(triangles) * [EM, -EM] + [MARGIN, MARGIN + EM]) * zoom).reshape(-1, 6).tolist():
            pen.polygon(corners, fill=colour)
    return picture.resize(size, Image.BOX)


def errors_away_from_edges(reference: Any, ours: Any) -> Any:
    wanted, found = np.asarray(reference).astype(int), np.asarray(ours).astype(int)
    padded = np.pad(wanted, ((1, 1), (1, 1), (0, 0)), "edge")
    change = np.max([abs(padded[y:y + reference.height, x:x + reference.width] - wanted).max(axis=2)
                     for y in range(3) for x in range(3)], axis=0)
    return abs(wanted - found).max(axis=2)[(change <= EDGE) & (np.minimum(wanted, found) < 255).any(axis=2)]


def validate(arguments: argparse.Namespace, source: Path, folder: Path) -> tuple[int, float]:
    """Gives the number of faults, and the share of the pixels that are within the first tolerance."""
    font = ttLib.TTFont(source)
    unpacked = source
    if font.flavor:  # hb-view reads no WOFF2
        font.flavor = None
        font.save(unpacked := folder / f"{source.stem}.ttf")
    texts = emoji_of(font)[::arguments.every]
    faults, counts = 0, np.zeros(256, int)
    sheet = Image.new("RGB", (10 * 3 * EM // 2, 10 * 3 * EM // 2), "white")
    shown = {len(texts) * place // 50: place for place in range(50)}
    for index, text in enumerate(texts):
        made = subprocess.run([arguments.tool, "--font", source, "-o", folder / "emoji.glb", "--", text],
                              capture_output=True)
        pieces = read_glb((folder / "emoji.glb").read_bytes()) if made.returncode == 0 else []
        if fault := fault_of(pieces) if pieces else made.stderr.decode().strip():
            print(" ".join(f"U+{ord(x):04X}" for x in text), fault)
            faults += 1
            continue
        reference = Image.open(io.BytesIO(subprocess.check_output([
            arguments.hb_view, unpacked, f"--text={text}", f"--font-size={EM}", f"--margin={MARGIN}", "--logical",
            f"--font-extents={EM},{EM // 4},0", "--output-format=png"]))).convert("RGB")
        ours = draw(pieces, reference.size)
        counts += np.bincount(errors_away_from_edges(reference, ours), minlength=256)
        for side, picture in enumerate([reference, ours] if index in shown else []):
            sheet.paste(picture, ((shown[index] % 5 * 2 + side) * 3 * EM // 2, shown[index] // 5 * 3 * EM // 2))
    sheet.save(folder / f"{source.stem}.png")
    shares = [counts[:tolerance + 1].sum() / counts.sum() for tolerance in TOLERANCES]
    agreement = ", ".join(f"{share:.2%} within {tolerance}" for share, tolerance in zip(shares, TOLERANCES))
    print(f"{source.name}: {len(texts)} emoji, {faults} with faults; {agreement}", flush=True)
    return faults, shares[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path)
    parser.add_argument("--hb-view", default="hb-view", help="one that draws COLR 1, such as conda-forge's")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth emoji")
    arguments = parser.parse_args()
    arguments.tool = arguments.tool.resolve()
    folder = arguments.tool.parent / "emoji"
    if not (folder / "node_modules").is_dir():
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts", "--prefix", folder, *FONTS], check=True)
    twemoji, noto = (validate(arguments, folder / "node_modules" / file, folder) for file in FONTS.values())
    sys.exit(0 if twemoji[0] + noto[0] == 0 and twemoji[1] >= 0.98 else 1)


if __name__ == "__main__":
    main()
