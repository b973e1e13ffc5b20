"""Makes whole pictures of shuffled puzzles, in the fonts that training never sees. See README.md."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

import cv2
import numpy as np

import camera
from boards import FlatBoard
from dice import Dice, Pixels
from fonts import Face, load_families

SIZES = (
    [(3, 3)] * 4 + [(4, 4)] * 6 + [(5, 5), (5, 5), (6, 6), (8, 8), (10, 10), (4, 3), (3, 5), (3, 2)]
)


def picture(seed: int, families: list[list[Face]]) -> tuple[Pixels, str, bool]:
    """The picture, its board, and whether it is a photo."""
    dice = Dice(seed)
    width, height = dice.choice(SIZES)
    tiles = dice.sample(range(width * height), width * height)
    rows = [tiles[row * width : (row + 1) * width] for row in range(height)]
    board = FlatBoard(dice, families, [[tile or None for tile in row] for row in rows])
    is_photo = dice.chance(0.5)
    image = camera.spoiled(dice, board, is_photo)
    turn = (dice.gauss(0, 0.25) + dice.choice([0, 0, 0, 1, 2, 3]) * np.pi / 2) * is_photo
    pitch = np.sqrt(board.cell.prod()) * 1.3
    matrix = camera.view(dice, board, is_photo, pitch, turn)
    corners = [board.corner_of(x, y) for x in (0, width) for y in (0, height)]
    reach = np.abs(camera.mapped(matrix, corners)).max(0)
    size = (reach * [dice.scale(2.1, 5), dice.scale(2.1, 5)]).astype(int)
    image = camera.seen(image, camera.moved(size / 2) @ matrix, tuple(size.tolist()))
    return image, "/".join(" ".join(map(str, row)) for row in rows), is_photo


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first-seed", type=int, default=2_000_000)
    parser.add_argument("--count", type=int, default=300)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    families, truth = load_families(held_out=True), []
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.count):
        image, board, is_photo = picture(seed, families)
        file = f"{'photo' if is_photo else 'screen'}-{seed}.jpg"
        cv2.imwrite(str(arguments.folder / file), image)
        truth.append({"file": file, "board": board})
    (arguments.folder / "truth.json").write_text(json.dumps(truth, indent=1))


if __name__ == "__main__":
    main()
