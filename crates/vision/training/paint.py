"""Surfaces, and ways to put ink on them. Colours run from 0 to 1."""

from __future__ import annotations

import cv2
import numpy as np

from dice import Dice, Pixels


def plain(colour: Pixels, size: tuple[int, int]) -> Pixels:
    return cv2.repeat(np.tile(colour, (1, size[0], 1)), size[1], 1)


def grain(dice: Dice, size: tuple[int, int]) -> Pixels:
    """What wood, brushed metal, stone or cloth adds to a colour."""
    few, many = dice.randint(2, 8), max(int(size[0] / dice.scale(1.5, 12)), 2)
    counts = dice.choice([(few, many), (many, few), (many, many), (few, few)])
    return dice.bumps(size, *counts)[..., None] * dice.scale(0.01, 0.07)


def picture(dice: Dice, size: tuple[int, int]) -> Pixels:
    """Clouds of colour, with shapes and lines on them."""
    count = dice.randint(2, 8)
    clouds = dice.colour() * 0.6 + 0.2 + dice.noise(count, count, 3) * dice.uniform(0.03, 0.2)
    image = cv2.resize(clouds, size, interpolation=cv2.INTER_CUBIC)
    for _ in range(dice.randint(3, 40)):
        centre = np.array([dice.randrange(size[0]), dice.randrange(size[1])])
        reach = [int(max(size) * dice.scale(0.02, 0.3)) + 1 for _ in range(2)]
        colour, line = dice.colour().tolist(), dice.choice([-1, -1, -1, 1, 2, 4])
        if dice.chance(0.6):
            cv2.ellipse(image, centre, reach, dice.uniform(0, 180), 0, 360, colour, line)
        else:
            corners = centre + dice.noise(dice.randint(2, 4), 2) * reach
            cv2.drawContours(image, [corners.astype(np.int32)], 0, colour, line)
    return blurred(image, dice.uniform(0.5, 1.5)) + grain(dice, size)


def pattern(dice: Dice, size: tuple[int, int], period: int) -> Pixels:
    """A small picture, mirrored over and over."""
    unit = cv2.resize(picture(dice, (24, 24)), (period, period), interpolation=cv2.INTER_AREA)
    tiled = cv2.copyMakeBorder(unit, 0, size[1], 0, size[0], cv2.BORDER_REFLECT)
    return tiled[: size[1], : size[0]]


def rounded(size: tuple[int, int], inset: float, radius: float) -> Pixels:
    """How deep each pixel is within a rounded rectangle."""
    across, down = (
        np.abs(np.arange(side, dtype=np.float32) + 0.5 - side / 2) - (side / 2 - inset - radius)
        for side in size
    )
    across, down = across[None, :], down[:, None]
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return radius - outside - np.minimum(np.maximum(across, down), 0)


def covered(depth: Pixels) -> Pixels:
    return np.clip(depth + 0.5, 0, 1)


def blurred(image: Pixels, spread: float) -> Pixels:
    return cv2.GaussianBlur(image, (0, 0), spread)


def shifted(mask: Pixels, across: float, down: float) -> Pixels:
    return cv2.warpAffine(mask, np.array([[1, 0, across], [0, 1, down]], float), mask.shape[::-1])


def relief(mask: Pixels, depth: float, light: tuple[float, float]) -> Pixels:
    """The light and shade on a shape that stands out, or is cut in."""
    soft = blurred(mask, max(depth * 0.6, 0.5))
    across, down = light[0] * depth, light[1] * depth
    return (shifted(soft, across, down) - shifted(soft, -across, -down))[..., None]


def lay(image: Pixels, paint: Pixels, mask: Pixels) -> None:
    image += (paint - image) * mask[..., None]


def overlap(image: Pixels, stamp: Pixels, left: float, top: float) -> tuple[Pixels, Pixels]:
    """The parts of each that meet when the stamp is put there."""
    x, y = round(left), round(top)
    stamp = stamp[max(-y, 0) :, max(-x, 0) :]
    under = image[max(y, 0) :, max(x, 0) :][: stamp.shape[0], : stamp.shape[1]]
    return under, stamp[: under.shape[0], : under.shape[1]]
