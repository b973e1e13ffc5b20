"""The shapes of one puzzle's numbers, as masks."""

from __future__ import annotations

import cv2
import numpy as np

from dice import Dice, Pixels
from fonts import DIGIT_HEIGHT, Face
from pen import written


class Lettering:
    def __init__(self, dice: Dice, families: list[list[Face]]) -> None:
        self.dice = dice
        self.is_handwritten = dice.chance(0.25)
        self.hands = [family[0] for family in families if family[0].is_handwriting]
        wants_hand = self.is_handwritten or dice.chance(0.08)
        self.face = dice.choice(
            dice.choice([family for family in families if family[0].is_handwriting == wants_hand])
        )
        self.is_one_hand = dice.chance(0.3)
        self.slant = dice.gauss(0, 0.12) if dice.chance(0.25) else 0.0
        self.stretch = dice.scale(0.8, 1.25)
        self.spacing = dice.uniform(0.0, 0.5 if self.is_handwritten else 0.25)
        self.has_even_widths = dice.chance(0.5)
        self.boldness = dice.choice([0, 0, 0, 2, 3, 4]) * bool(self.face.glyphs["8"].mean() < 0.27)
        self.has_zero_first = dice.chance(0.04)
        self.underlined = dice.choice([[]] * 10 + [[6, 9], [6], [9]])

    def number(self, number: int) -> Pixels:
        glyphs = [self.digit(digit) for digit in f"{number:0{1 + self.has_zero_first}}"]
        mask = side_by_side(glyphs, self.spacing)
        if number in self.underlined:
            mask[DIGIT_HEIGHT * 3 // 2 + 4 : DIGIT_HEIGHT * 3 // 2 + 9] = 1
        return mask

    def digit(self, digit: str) -> Pixels:
        dice = self.dice
        glyph = self.face.glyphs[digit]
        if self.is_handwritten:
            if not self.is_one_hand:
                is_drawn = dice.chance(0.55)
                glyph = written(dice, digit) if is_drawn else dice.choice(self.hands).glyphs[digit]
            glyph = bent(dice, glyph, self.slant + dice.gauss(0.08, 0.17), 1.5)
        elif self.slant:
            glyph = bent(dice, glyph, self.slant, 0.0)
        if self.boldness:
            glyph = cv2.dilate(padded(glyph, 2), np.ones((self.boldness, self.boldness)))
        spare = self.face.glyphs["0"].shape[1] - glyph.shape[1]
        return padded(glyph, max(spare // 2, 0) * self.has_even_widths)


def padded(glyph: Pixels, columns: int) -> Pixels:
    return cv2.copyMakeBorder(glyph, 0, 0, columns, columns, cv2.BORDER_CONSTANT)


def side_by_side(glyphs: list[Pixels], spacing: float) -> Pixels:
    return np.hstack([padded(glyph, round(spacing * DIGIT_HEIGHT / 2)) for glyph in glyphs])


def bent(dice: Dice, glyph: Pixels, slant: float, wobble: float) -> Pixels:
    glyph = padded(glyph, 20)
    height, width = glyph.shape
    down, across = np.mgrid[:height, :width].astype(np.float32)
    across += slant * (down - height / 2) + wobble * dice.bumps((width, height), 4, 5)
    down += wobble * (dice.bumps((width, height), 4, 5) + dice.gauss(0, 1))
    glyph = cv2.remap(glyph, across, down, cv2.INTER_LINEAR)
    left, _, width, _ = cv2.boundingRect((glyph > 0.2).astype(np.uint8))
    return glyph[:, left : left + max(width, 1)]


def trimmed(mask: Pixels) -> Pixels:
    left, top, width, height = cv2.boundingRect((mask > 0.1).astype(np.uint8))
    return mask[top : top + max(height, 1), left : left + max(width, 1)]
