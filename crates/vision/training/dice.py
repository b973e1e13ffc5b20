"""The seeded choices that every made picture comes from."""

from __future__ import annotations

import math
import random
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.float32]


class Dice(random.Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def scale(self, low: float, high: float) -> float:
        """Each doubling is as likely as another."""
        return math.exp(self.uniform(math.log(low), math.log(high)))

    def colour(self) -> Pixels:
        """As often a grey or a pale colour as a strong one."""
        grey = self.choice([0.05, 0.15, 0.9, 0.98, self.random(), self.random()])
        strength = self.choice([0.0, 0.2, 0.6, 1.0])
        colour = [grey + strength * (self.random() - grey) for _ in range(3)]
        return np.array(colour, np.float32)

    def colour_against(self, other: Pixels, least: float) -> Pixels:
        """Brightness sets two colours apart better than hue does."""
        while True:
            colour = self.colour()
            apart = colour - other
            if abs(apart.mean()) + 0.5 * apart.std() > least:
                return colour

    def noise(self, *shape: int) -> Pixels:
        return np.random.default_rng(self.getrandbits(32)).standard_normal(shape, np.float32)

    def bumps(self, size: tuple[int, int], across: int, down: int) -> Pixels:
        """Smooth noise about 0, of this width and height."""
        return cv2.resize(self.noise(down, across), size, interpolation=cv2.INTER_CUBIC)
