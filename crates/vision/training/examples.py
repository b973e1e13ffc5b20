"""What the two networks learn from: parts of made pictures, and the right answer for each."""

from __future__ import annotations

import numpy as np

import camera
from boards import FlatBoard, Tile
from dice import Dice, Pixels
from fonts import Face

# The reader's window, and a patch for the finder with one answer for each STRIDE pixels.
WINDOW = 32
PATCH = 96
STRIDE = 4

# The reader's label for a window with no whole, upright number in it.
NOTHING = 100

# The finder marks cells that are so many pixels wide. Near that range, it may do as it likes.
PITCHES = (13.0, 30.0)
LEEWAY = 1.45

Example = tuple[Pixels, Pixels]


def scene(dice: Dice, families: list[list[Face]]) -> tuple[FlatBoard, Pixels, bool]:
    """A small board with any numbers on it, its picture, and whether that is a photo."""
    columns, rows = (dice.choice([2, 3, 3, 3, 4, 4, 4, 5]) for _ in range(2))
    most = dice.choice([9, 16, 16, 16, 25, 36, 100, 100])
    numbers: list[int | None] = [dice.randrange(most) for _ in range(columns * rows - 1)]
    numbers.insert(dice.randrange(len(numbers) + 1), None)
    board = FlatBoard(dice, families, [numbers[row::rows] for row in range(rows)])
    is_photo = dice.chance(0.5)
    return board, camera.spoiled(dice, board, is_photo), is_photo


def windows(seed: int, families: list[list[Face]]) -> list[Example]:
    """One board's examples for the reader."""
    dice = Dice(seed)
    board, image, _ = scene(dice, families)
    tried = [window(dice, board, image, tile) for tile in board.tiles * 3]
    return [example for example in tried if example]


def patches(seed: int, families: list[list[Face]]) -> list[Example]:
    """One board's examples for the finder."""
    dice = Dice(seed)
    board, image, is_photo = scene(dice, families)
    return [patch(dice, board, image, is_photo) for _ in range(4)]


def window(dice: Dice, board: FlatBoard, image: Pixels, tile: Tile) -> Example | None:
    """Most are about a tile's number, as they are when a grid is nearly right."""
    least = max((tile.ink_size / board.cell).max() * 1.05, 0.36)
    most = min(board.digit_share / 0.2, 1.2)
    side = dice.scale(least, max(least, most)) * board.cell * np.exp(dice.noise(2) * 0.06)
    slack = np.maximum(side - tile.ink_size, 0) / 2 + side * 0.02
    centre = tile.ink_centre + np.clip(dice.noise(2) * side * 0.11, -slack, slack)
    turn, is_upright = dice.gauss(0, 0.06), True
    if dice.chance(0.07):
        turn, is_upright = turn + dice.randint(1, 3) * np.pi / 2, False
    elif dice.chance(0.16):
        side = board.cell * dice.scale(0.4, 1.3)
        centre = tile.centre + board.cell * [dice.uniform(-1.2, 1.2), dice.uniform(-1.2, 1.2)]
    label = label_of(board, centre, side)
    if label is None:
        return None
    skew = np.array([[1, dice.gauss(0, 0.05), 0], [0, 1, 0], [0, 0, 1]])
    matrix = camera.moved(np.full(2, WINDOW / 2)) @ skew @ camera.turned(turn)
    matrix = matrix @ np.diag([*(WINDOW / side), 1]) @ camera.moved(-centre)
    return camera.seen(image, matrix, (WINDOW, WINDOW)), label if is_upright else NOTHING


def label_of(board: FlatBoard, centre: Pixels, side: Pixels) -> int | None:
    """None where either answer would be fair."""
    tile = min(board.tiles, key=lambda it: np.abs((it.ink_centre - centre) / side).max())
    away = np.abs(tile.ink_centre - centre)
    if tile.number is None:
        return NOTHING
    cut = ((away + tile.ink_size / 2 - side / 2) / tile.ink_size).max()
    if cut > 0.3:
        return NOTHING
    is_plain = cut < 0.08 and tile.ink_size[1] > 0.15 * side[1] and (away < 0.32 * side).all()
    return tile.number if is_plain else None


def patch(dice: Dice, board: FlatBoard, image: Pixels, is_photo: bool) -> Example:
    """The answer has a peak at each cell's middle, the blank's too."""
    low, high = PITCHES
    is_in_range = dice.chance(0.85)
    pitch = dice.scale(low, high) if is_in_range else high * dice.scale(LEEWAY, 3)
    turn = dice.uniform(-np.pi, np.pi) if is_photo and dice.chance(0.6) else 0.0
    matrix = camera.view(dice, board, is_photo, pitch, turn)
    aside = np.array([dice.uniform(-0.5, 0.5) for _ in range(2)]) * board.counts * pitch
    matrix = camera.moved(PATCH / 2 + aside) @ matrix
    down, across = np.mgrid[0:PATCH:STRIDE, 0:PATCH:STRIDE] + 0.5
    heat = np.zeros(across.shape)
    for x, y in camera.mapped(matrix, [tile.centre for tile in board.tiles]) if is_in_range else []:
        heat += np.exp(-((across - x) ** 2 + (down - y) ** 2) / (2 * (1.2 + 0.1 * pitch) ** 2))
    return camera.seen(image, matrix, (PATCH, PATCH)), (heat.clip(0, 1) * 255).astype(np.uint8)
