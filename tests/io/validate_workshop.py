#!/usr/bin/python3
"""Writes the README's keychain with the built tool, and has other programs read it.

PrusaSlicer must slice it to its full height, with the plate on one extruder and the text on another, and slice a
keychain without colours in one piece. lib3mf must read it strictly, and Cura's reader must find its extruders. ezdxf
must find no error in the DXF of a stencil.
"""

import argparse
import ctypes
import importlib
import re
import shlex
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PLAIN_KEYCHAIN = ["Zoë & <Bo>", "--size", "20", "--depth", "2", "--plate-hole", "4"]
STENCIL = ["ABO 48", "--stencil", "--fit-width", "80"]


def require(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(fault)


def readme_keychain() -> list[str]:
    (command,) = re.findall(r'alt="A keychain"> \| `(.*)`', (ROOT / "README.md").read_text(encoding="utf-8"))
    return shlex.split(command)


def read_strictly(file: Path) -> str:
    library = ctypes.CDLL("lib3MF.so.1")

    def call(name: str, *arguments: object) -> None:
        require(library[f"lib3mf_{name}"](*arguments) == 0, f"lib3mf_{name} failed on {file.name}")

    def get(name: str, *arguments: object) -> ctypes.c_void_p:
        result = ctypes.c_void_p()
        call(name, *arguments, ctypes.byref(result))
        return result

    model = get("createmodel")
    reader = get("model_queryreader", model, b"3mf")
    call("reader_setstrictmodeactive", reader, 1)
    call("reader_readfromfileutf8", reader, bytes(file))
    require(not get("reader_getwarningcount", reader), "lib3mf has warnings")
    meshes = get("model_getmeshobjects", model)
    count = 0
    while get("resourceiterator_movenext", meshes):
        mesh = get("resourceiterator_getcurrent", meshes)
        require(get("meshobject_ismanifoldandoriented", mesh), "lib3mf finds a mesh that is not manifold")
        count += 1
    require(count, "lib3mf finds no mesh")
    return "lib3mf: read strictly, with no warning; manifold and oriented"


def printed_heights(file: Path) -> list[list[float]]:
    """The height of each move that extrudes, for each of two extruders."""
    gcode = file.with_suffix(".gcode")
    subprocess.run(["prusa-slicer", "--export-gcode", "--nozzle-diameter", "0.4,0.4", "--skirts", "0",
                    "--layer-height", "0.2", "--first-layer-height", "0.2", file, "--output", gcode],
                   check=True, stdout=subprocess.DEVNULL)
    heights: dict[str, list[float]] = {"T0": [], "T1": []}
    extruder, height = "T0", 0.0
    for line in gcode.read_text().splitlines():
        if line in heights:
            extruder = line
        elif line.startswith(";Z:"):
            height = float(line[3:])
        elif re.match(r"G1 X\S+ Y\S+ E", line):
            heights[extruder].append(height)
    return list(heights.values())


def slice_in_two_colours(file: Path, depth: float) -> str:
    """The plate is as thick as the letters are deep."""
    plate, text = printed_heights(file)
    require(plate and text, "PrusaSlicer does not use both extruders")
    require(max(plate) == depth < min(text), "PrusaSlicer does not print the text on the plate")
    require(max(text) == 2 * depth, f"the print is {max(text)} mm high")
    return f"PrusaSlicer: extruder 1 up to {max(plate)} mm, extruder 2 from {min(text)} to {max(text)} mm"


def slice_in_one_colour(file: Path) -> str:
    first, second = printed_heights(file)
    require(max(first) == 4 and not second, "PrusaSlicer does not print a plain keychain in one piece")
    return f"PrusaSlicer: without colours, extruder 1 up to {max(first)} mm"


def read_as_cura(file: Path) -> str:
    savitar = importlib.import_module("Savitar")  # which main has installed
    with zipfile.ZipFile(file) as archive:
        scene = savitar.ThreeMFParser().parse(archive.read("3D/3dmodel.model"))
    (group,) = scene.getSceneNodes()
    extruders = [body.getSettings()["extruder_nr"].value for body in group.getChildren()]
    require(extruders == ["0", "1"], f"libSavitar finds the extruders {extruders}")
    return "libSavitar: one group, with a body on each of two extruders"


def audit(file: Path) -> str:
    ezdxf = importlib.import_module("ezdxf")  # which main has installed
    drawing = ezdxf.readfile(file)
    auditor = drawing.audit()
    require(not auditor.has_errors and not auditor.has_fixes, "ezdxf finds errors")
    loops = list(drawing.modelspace())
    require(loops and all(loop.is_closed for loop in loops), "a loop is open")
    require(drawing.units == ezdxf.units.MM, "the units are not millimetres")
    return f"ezdxf: {len(loops)} closed loops in millimetres, with no error or fix"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path)
    tool = parser.parse_args().tool.resolve()
    subprocess.run([ROOT / "scripts/install-packages", "lib3mf1", "prusa-slicer", "python3-ezdxf", "python3-savitar"],
                   check=True)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "fonts").symlink_to(ROOT / "fonts")

        def write(*words: str) -> Path:
            """The last word is the file."""
            subprocess.run([tool, *words], cwd=folder, check=True)
            return Path(folder, words[-1])

        keychain = readme_keychain()
        as_written = write(*keychain)
        print(slice_in_two_colours(as_written, float(keychain[keychain.index("--depth") + 1])))
        print(slice_in_one_colour(write(*PLAIN_KEYCHAIN, "-o", "plain.3mf")))
        print(read_strictly(as_written))
        print(read_strictly(write(*PLAIN_KEYCHAIN, "--slicer", "any", "-o", "components.3mf")))
        print(read_as_cura(write(*PLAIN_KEYCHAIN, "--slicer", "cura", "-o", "cura.3mf")))
        print(audit(write(*STENCIL, "-o", "stencil.dxf")))


if __name__ == "__main__":
    main()
