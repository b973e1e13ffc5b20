"""A numbered puzzle as seen from straight above, with its frame and what lies round it."""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np

import paint
from dice import Dice, Pixels
from fonts import DIGIT_HEIGHT, LETTERS, Face
from lettering import Lettering, side_by_side, trimmed

# How many cells of surroundings there are on each side.
MARGIN = 1.3


@dataclass
class Tile:
    """Its places are in the flat picture's pixels. The blank has no number."""

    number: int | None
    centre: Pixels
    ink_centre: Pixels
    ink_size: Pixels


class FlatBoard:
    def __init__(
        self, dice: Dice, families: list[list[Face]], rows: list[list[int | None]]
    ) -> None:
        self.dice, self.families = dice, families
        self.counts = np.array([len(rows[0]), len(rows)])
        self.is_in_corner = dice.chance(0.12)
        self.digit_share = dice.uniform(0.14, 0.32) if self.is_in_corner else self.any_share()
        height = round(max(dice.uniform(30, 52), dice.uniform(10, 14) / self.digit_share))
        width = round(height * dice.scale(0.65, 2.0)) if dice.chance(0.15) else height
        self.cell = np.array([width, height])
        self.origin = (self.cell * MARGIN).astype(int)
        self.size = tuple((self.cell * self.counts + 2 * self.origin).tolist())
        self.has_seams = self.is_in_corner or dice.chance(0.88)
        self.image = self.backdrop()
        self.lay_tiles(rows)
        self.tiles = self.print_numbers(rows)

    def any_share(self) -> float:
        return self.dice.choice([self.dice.uniform(0.12, 0.5), self.dice.uniform(0.3, 0.8)])

    def corner_of(self, column: float, row: float) -> Pixels:
        return self.origin + self.cell * [column, row]

    def backdrop(self) -> Pixels:
        """A table, or a game's page with its text and buttons."""
        dice = self.dice
        self.floor = dice.colour()
        image = paint.plain(self.floor, self.size)
        if dice.chance(0.2):
            image = paint.picture(dice, self.size)
        elif dice.chance(0.4):
            image += paint.grain(dice, self.size)
        for _ in range(dice.choice([0, 2, 5, 9])):
            self.add_label(image)
        if dice.chance(0.7):
            self.floor = dice.colour()
            rim = self.cell.min() * dice.scale(0.02, 0.7)
            depth = paint.rounded(self.size, self.origin.min() - rim, rim * dice.random())
            paint.lay(image, self.floor, paint.covered(depth))
            if dice.chance(0.4):
                image += paint.relief(paint.covered(depth), 2, (0.7, 0.7)) * dice.gauss(0, 0.2)
        return image

    def add_label(self, image: Pixels) -> None:
        dice = self.dice
        face = dice.choice(dice.choice(self.families))
        text = dice.choices(dice.choice([LETTERS, LETTERS, "0123456789:"]), k=dice.randint(1, 9))
        mask = side_by_side([face.glyphs[character] for character in text], 0.12)
        scale = self.cell[1] * dice.scale(0.1, 0.6) / DIGIT_HEIGHT
        mask = cv2.resize(mask, None, fx=scale + 0.05, fy=scale, interpolation=cv2.INTER_AREA)
        place = [dice.uniform(-0.1, 0.9) * side for side in self.size]
        under, mask = paint.overlap(image, mask, *place)
        if dice.chance(0.4):
            under[:] = dice.colour()
        paint.lay(under, dice.colour(), mask)

    def lay_tiles(self, rows: list[list[int | None]]) -> None:
        dice, cell = self.dice, tuple(self.cell.tolist())
        side = min(cell)
        self.inset = side * dice.choice([dice.scale(0.004, 0.03), dice.scale(0.02, 0.11)])
        radius = (side / 2 - self.inset) * dice.choice([0, 0, 0.1, 0.2, 0.4, dice.random()])
        depth = paint.rounded(cell, self.inset, radius * (0.3 if self.is_in_corner else 1))
        shape = paint.covered(depth)
        # Some tiles are the colour of the floor, and only their edges show.
        is_faint = dice.chance(0.2)
        self.face = self.floor + dice.gauss(0, 0.05) if is_faint else dice.colour()
        if not self.has_seams:
            shape, self.face = np.ones_like(shape), dice.choice([self.floor, self.face])
        shading = np.zeros((*shape.shape, 1), np.float32)
        if self.has_seams and dice.chance(0.45):
            light = (dice.uniform(-1, 1), dice.uniform(0.3, 1))
            shading += paint.relief(shape, side * dice.scale(0.015, 0.08), light) * dice.random()
        if self.has_seams and dice.chance(0.25):
            shading += dice.bumps(cell, dice.randint(1, 2), 2)[..., None] * 0.08
        border = paint.covered(side * dice.scale(0.01, 0.06) - depth) * shape
        border *= self.has_seams and dice.chance(0.6 if is_faint else 0.3)
        if self.has_seams and self.digit_share < 0.55 and dice.chance(0.08):
            ring = paint.rounded(cell, self.inset + side * 0.05, side * dice.choice([0.02, 0.35]))
            border = np.maximum(border, paint.covered(side * 0.015 - np.abs(ring)))
        border_colour = dice.choice([dice.colour(), self.face * 0.5])
        faces, colours = self.surface(), self.palette()
        gap = dice.choice([None, None, None, self.floor * 0.4, self.face, dice.colour()])
        looseness = side * dice.choice([0, 0, 0.008, 0.02])
        self.grounds = {}
        for row, column in np.ndindex(*self.counts[::-1]):
            corner = self.corner_of(column, row) + dice.noise(2) * looseness
            under, _ = paint.overlap(self.image, shape, *corner)
            if rows[row][column] is None:
                self.lay_blank(under, gap, shape)
                continue
            colour = dice.choice(colours)
            if faces is not None:
                x, y = (dice.randrange(count) * side for count, side in zip(self.counts, cell))
                colour = faces[y : y + cell[1], x : x + cell[0]]
            paint.lay(under, colour, shape)
            paint.lay(under, border_colour, border)
            under += shading
            self.grounds[row, column] = under.mean((0, 1))

    def lay_blank(self, under: Pixels, colour: Pixels | None, shape: Pixels) -> None:
        dice, size = self.dice, tuple(self.cell.tolist())
        if dice.chance(0.12):
            colour = paint.pattern(dice, size, dice.choice([4, 8, 16, size[0]]))
        if colour is not None:
            paint.lay(under, colour, shape)
        if dice.chance(0.3):
            under *= 1 - 0.6 * paint.shifted(shape, *(dice.noise(2) * size[0] * 0.15))[..., None]

    def surface(self) -> Pixels | None:
        """The tiles' faces all together, unless they are plain."""
        dice, size = self.dice, tuple((self.cell * self.counts).tolist())
        self.is_busy = dice.chance(0.6 if self.is_in_corner else 0.14)
        if self.is_busy:
            period = max(self.cell[0] // dice.randint(2, 10), 3)
            art = paint.picture(dice, size)
            art = paint.pattern(dice, size, period) if dice.chance(0.3) else art
            return art + (self.face - art) * dice.uniform(0.1, 0.7)
        return self.face + paint.grain(dice, size) if dice.chance(0.25) else None

    def palette(self) -> list[Pixels]:
        count = self.dice.choice([0, 0, 0, 0, 1, 1, 6]) * self.has_seams
        return [self.face] + [self.dice.colour() for _ in range(count)]

    def print_numbers(self, rows: list[list[int | None]]) -> list[Tile]:
        dice, lettering = self.dice, Lettering(self.dice, self.families)
        room = (self.cell - 2 * self.inset * self.has_seams) * dice.uniform(0.8, 0.98)
        if self.is_in_corner:
            room = self.cell * 0.4
        ink, is_squeezed = Ink(dice, self.face, self.is_busy), dice.chance(0.5)
        side = np.array(dice.choice([[-1, -1]] * 3 + [[1, -1], [-1, 1], [1, 1]]))
        edge = self.inset + self.cell[1] * dice.uniform(0.02, 0.08)
        offset = dice.noise(2) * self.cell * 0.025
        shake = 0.035 if lettering.is_handwritten else 0.004
        is_right_aligned = dice.chance(0.05 if self.has_seams else 0.3)
        tiles = []
        for row, column in np.ndindex(*self.counts[::-1]):
            number, centre = rows[row][column], self.corner_of(column + 0.5, row + 0.5)
            if number is None:
                tiles.append(Tile(None, centre, centre, np.zeros(2)))
                continue
            mask = trimmed(lettering.number(number))
            scale = self.digit_share * self.cell[1] / DIGIT_HEIGHT * dice.gauss(1, 2 * shake)
            size = np.array(mask.shape[::-1]) * scale * [lettering.stretch, 1]
            # Two digits are made narrower to fit, or smaller.
            size[1] *= min(room[0] / size[0], 1) ** (0.3 if is_squeezed else 1)
            size = np.maximum(np.minimum(size, room).round(), 2)
            place = centre + offset + dice.noise(2) * self.cell * shake
            place[0] += is_right_aligned * (number < 10) * min(size[0], room[0] - size[0]) / 2
            if self.is_in_corner:
                place = centre + side * ((self.cell - size) / 2 - edge)
            mask = cv2.resize(mask, size.astype(int), interpolation=cv2.INTER_AREA)
            ink.put(self.image, mask, place, self.grounds[row, column])
            tiles.append(Tile(number, centre, place, size))
        return tiles


class Ink:
    """Flat, outlined, hollow, shadowed, embossed, or on a badge."""

    def __init__(self, dice: Dice, face: Pixels, is_busy: bool) -> None:
        self.dice = dice
        busy = ["flat", "outlined", "shadowed", "badge"]
        self.style = dice.choice(busy if is_busy else ["flat"] * 7 + busy + ["embossed"] * 2)
        self.style = "hollow" if not is_busy and dice.chance(0.04) else self.style
        self.contrast = dice.uniform(0.3 if is_busy else 0.13, 0.45)
        self.colours = [dice.colour_against(face, self.contrast) for _ in range(2)]
        self.is_mixed = dice.chance(0.15)
        self.second = dice.colour_against(self.colours[0], 0.4)
        self.depth = dice.uniform(0.03, 0.08)
        angle = dice.uniform(0, math.tau)
        self.light = (math.cos(angle), math.sin(angle))
        self.strength, self.roundness = dice.uniform(0.22, 0.6), dice.choice([0.1, 0.5])
        self.fill = dice.choice([0, 0.2, 0.6, 1])

    def put(self, image: Pixels, mask: Pixels, centre: Pixels, ground: Pixels) -> None:
        colour = self.dice.choice(self.colours) if self.is_mixed else self.colours[0]
        if self.style != "badge" and abs((colour - ground).mean()) < self.contrast * 0.7:
            colour = self.dice.colour_against(ground, self.contrast)
        depth, pad = max(self.depth * mask.shape[0], 0.8), mask.shape[0] // 3 + 2
        mask = cv2.copyMakeBorder(mask, pad, pad, pad, pad, cv2.BORDER_CONSTANT)
        under, mask = paint.overlap(image, mask, *(centre - np.array(mask.shape[::-1]) / 2))
        outline = np.clip(paint.blurred(mask, depth) * 5 - 0.3, 0, 1)
        if self.style == "badge":
            badge = paint.rounded(mask.shape[::-1], 1, self.roundness * (min(mask.shape) - 2))
            paint.lay(under, self.second, paint.covered(badge) * max(self.fill, 0.6))
        elif self.style == "outlined":
            paint.lay(under, self.second, outline)
        elif self.style == "shadowed":
            shadow = paint.shifted(mask, self.light[0] * depth * 1.5, self.light[1] * depth * 1.5)
            paint.lay(under, self.second, paint.blurred(shadow, depth * self.strength * 2))
        elif self.style == "hollow":
            mask = np.clip(outline - mask * 1.2, 0, 1)
        paint.lay(under, colour, mask * (self.fill if self.style == "embossed" else 1))
        if self.style == "embossed":
            under += paint.relief(mask, depth * 0.8, self.light) * self.strength
