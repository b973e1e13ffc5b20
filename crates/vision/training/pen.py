"""Digits as a pen draws them, since a handwriting font has only one shape for each."""

from __future__ import annotations

import cv2
import numpy as np

from dice import Dice, Pixels
from fonts import DIGIT_HEIGHT

# The usual ways to write each digit. A stroke curves through its points, and | begins another.
# A point is two figures, across and down, from 0 to 9. One that is given twice is a corner.
WAYS = {
    "0": ["50 12 06 39 77 93 60 31", "40 03 17 49 87 82 40"],
    "1": ["50 44 49", "60 39", "23 60 60 59", "22 50 50 59|19 89", "50 49"],
    "2": [
        "12 40 71 64 09 09 99",
        "11 40 82 66 39 08 26 57 99",
        "21 50 72 57 29 07 35 67 98",
        "10 50 72 45 18 39 98",
    ],
    "3": ["11 40 71 63 34 34 75 87 49 08", "10 80 80 34 34 75 87 49 18", "20 71 44 44 86 59 18"],
    "4": ["20 05 05 95|71 69", "60 06 06 96|60 69", "10 14 45 84|80 79", "40 16 16 86|63 59"],
    "5": ["20 14 14 53 86 59 08|20 90", "90 30 13 55 77 49 08", "80 20 20 24 24 75 68 19"],
    "6": ["70 32 16 39 78 75 45 17", "50 14 18 59 86 64 36 38", "60 24 17 49 87 55 16"],
    "7": ["00 90 90 39", "00 90 90 39|25 85", "03 10 10 80 80 55 49", "01 41 80 80 59"],
    "8": ["81 40 12 45 77 49 17 44 81", "44 12 40 82 44 17 49 87 44", "60 21 34 67 39 17 53 90"],
    "9": ["81 40 02 34 82 80 80 79", "81 40 12 34 82 85 68 29", "70 31 13 44 71 71 49"],
}


def written(dice: Dice, digit: str) -> Pixels:
    """On a canvas like a font's glyph."""
    canvas = np.zeros((2 * DIGIT_HEIGHT, 2 * DIGIT_HEIGHT), np.uint8)
    size = np.array([dice.uniform(0.5, 0.95), 1.0]) * (DIGIT_HEIGHT - 4) / 9
    thickness = dice.randint(3, 7)
    for stroke in dice.choice(WAYS[digit]).split("|"):
        shaken = {point: dice.noise(2) * 0.4 for point in stroke.split()}
        points = np.array([[int(it[0]), int(it[1])] + shaken[it] for it in stroke.split()])
        curve = through(points) * size + DIGIT_HEIGHT / 2 + 2
        cv2.polylines(canvas, [curve.round().astype(np.int32)], False, 255, thickness, cv2.LINE_AA)
    left, _, width, _ = cv2.boundingRect(canvas)
    return canvas[:, left : left + width].astype(np.float32) / 255


def through(points: Pixels) -> Pixels:
    """A Catmull-Rom spline."""
    padded = np.vstack([points[:1], points, points[-1:]])
    powers = np.linspace(0, 1, 6)[:, None] ** np.arange(4)
    blend = powers @ np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    spans = [padded[at : at + 4] for at in range(len(points) - 1)]
    return np.vstack([blend @ span for span in spans if (span[1] != span[2]).any()])
