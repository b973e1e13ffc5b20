"""The digits and letters of the fonts that fonts.tsv names and credits."""

from __future__ import annotations

import csv
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from dice import Pixels

# A glyph's canvas is twice as tall as a digit, which stands in its middle.
DIGIT_HEIGHT = 48
LETTERS = "MNSTPaeghmnorstuvw:"

# One family in so many is kept out of training, to make test pictures with.
HELD_OUT = 8

# Where npm puts them.
FOLDER = Path(__file__).resolve().parents[3] / "target" / "fonts"


@dataclass
class Face:
    """One weight and slant of a family. Each glyph is cut to its ink at the left and right."""

    glyphs: dict[str, Pixels]
    is_handwriting: bool


def load_families(held_out: bool) -> list[list[Face]]:
    with Path(__file__).with_name("fonts.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    packages = FOLDER / "node_modules" / "@fontsource"
    if not packages.exists():
        names = [f"@fontsource/{row['package']}@{row['version']}" for row in rows]
        npm = shutil.which("npm") or "npm"
        subprocess.run([npm, "install", "--ignore-scripts", "--prefix", FOLDER, *names], check=True)
    return [
        [
            load_face(file, row["kind"] == "hand")
            for file in sorted(packages.glob(f"{row['package']}/files/*-latin-[2-9]00-*.woff"))
            # Upright faces are far commoner on puzzles.
            if "italic" not in file.name or "-700-" in file.name
        ]
        for index, row in enumerate(rows)
        if (index % HELD_OUT == HELD_OUT - 1) == held_out
    ]


def load_face(file: Path, is_handwriting: bool) -> Face:
    def extent(font: ImageFont.FreeTypeFont) -> tuple[float, float]:
        boxes = [font.getbbox(digit) for digit in "0123456789"]
        return min(box[1] for box in boxes), max(box[3] for box in boxes)

    top, bottom = extent(ImageFont.truetype(file, 100))
    font = ImageFont.truetype(file, 100 * DIGIT_HEIGHT / (bottom - top))
    top, _ = extent(font)
    glyphs = {}
    for character in "0123456789" + LETTERS:
        canvas = Image.new("L", (4 * DIGIT_HEIGHT, 2 * DIGIT_HEIGHT))
        ImageDraw.Draw(canvas).text((DIGIT_HEIGHT, DIGIT_HEIGHT / 2 - top), character, 255, font)
        left, _, right, _ = canvas.getbbox() or (0, 0, 8, 0)
        glyphs[character] = np.asarray(canvas, np.float32)[:, left:right] / 255
    return Face(glyphs, is_handwriting)
