#!/usr/bin/env python3
"""Renews the pictures of docs/workshop.md. Each is the preview of the command that follows it."""

import argparse
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PICTURE_AND_COMMAND = re.compile(r"\]\(images/(\w+)\.png\)\n\n```sh\nglyphmesh (.*?)```", re.DOTALL)
NAMES_AND_COMMAND = re.compile(r"```sh\nfor name in (.*?); do\s+glyphmesh (.*?)done", re.DOTALL)
USUAL_LOOK = "--image-width 560"
LOOKS = {
    "logo": "--image-width 280 --view -25,20",
    "emblem": "--image-width 300 --view -25,20",
    "tag": "--image-width 480 --plate-colour #d9b383 --colour #4a2c12 --depth 0.6 --plate-thickness 2.4",
    "stamp": "--image-width 480 --view -22,20 --colour #d83a2e --plate-colour #d9b383",
    "mug": "--image-width 360 --view -10,24",
    "coin": "--image-width 320 --plate-colour #a8622a",
    "topper": "--image-width 400 --view -12,8",
    "cutter": "--image-width 320 --view -20,25",
}


def pictures_of(page: str) -> list[tuple[str, str, str]]:
    """Each one's name, command and look."""
    pictures = [(name, command, LOOKS.get(name, USUAL_LOOK)) for name, command in PICTURE_AND_COMMAND.findall(page)]
    for names, command in NAMES_AND_COMMAND.findall(page):
        pictures += [(f"tag-{name}", command.replace("$name", name), "--image-width 280") for name in names.split()]
    return pictures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", type=Path, help="built with previews")
    tool = parser.parse_args().tool.resolve()
    subprocess.run([ROOT / "scripts/install-packages", "pngquant"], check=True)
    for name, command, look in pictures_of((ROOT / "docs/workshop.md").read_text(encoding="utf-8")):
        picture = f"docs/images/{name}.png"
        *flags, output = shlex.split(command.replace("\\\n", ""))
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([tool, *flags, Path(folder, output), *look.split(), "-o", picture], cwd=ROOT, check=True)
        subprocess.run(["pngquant", "--force", "--speed", "1", "--output", picture, picture], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
