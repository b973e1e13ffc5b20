"""Turns a flat board into a photo or a screenshot."""

from __future__ import annotations

import cv2
import numpy as np

import paint
from boards import FlatBoard
from dice import Dice, Pixels


def spoiled(dice: Dice, board: FlatBoard, is_photo: bool) -> Pixels:
    """With a photo's light, blur and grain, and JPEG's noise. It is still flat, and now in bytes."""
    image, size = board.image.clip(0, 1), board.size
    digit = board.digit_share * board.cell[1]
    if is_photo:
        light = np.exp(dice.bumps(size, 3, 3) * dice.uniform(0, 0.2)) * dice.uniform(0.55, 1.05)
        if dice.chance(0.25):
            shadow = paint.covered(dice.bumps(size, 3, 3) * dice.scale(1, 20))
            light *= 1 - shadow * dice.uniform(0.2, 0.55)
        image = (image + dice.uniform(0, 0.1)) * light[..., None] * (1 + dice.noise(3) * 0.05)
        if dice.chance(0.25):
            glare = np.clip(dice.bumps(size, 7, 7) - 0.6, 0, 1) * dice.uniform(0.2, 0.7)
            paint.lay(image, np.ones(3, np.float32), glare)
        image = paint.blurred(image, digit * dice.scale(0.012, 0.06) + 0.2)
        image += dice.noise(size[1], size[0], 1) * dice.scale(0.003, 0.025)
    image = (image.clip(0, 1) * 255).astype(np.uint8)
    if dice.chance(0.2):
        scale = min(dice.uniform(8, 14) / digit, 1)
        small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        image = cv2.resize(small, size)
    _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(45, 98)])
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR)


def view(dice: Dice, board: FlatBoard, is_photo: bool, pitch: float, turn: float) -> Pixels:
    """From the flat board's pixels to a picture's, with the board's middle at 0 and cells this wide."""
    middle, scale = np.array(board.size) / 2, pitch / np.sqrt(board.cell.prod())
    lean = dice.noise(2) * 0.17 * is_photo / (board.cell * board.counts).max()
    squash = np.sqrt(dice.scale(0.68, 1.0)) if is_photo else 1.0
    axis = dice.uniform(0, np.pi)
    return (
        turned(turn + axis)
        @ np.diag([scale * squash, scale / squash, 1])
        @ turned(-axis)
        @ np.array([[1, 0, 0], [0, 1, 0], [*lean, 1]])
        @ moved(-middle)
    )


def turned(angle: float) -> Pixels:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def moved(by: Pixels) -> Pixels:
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]])


def mapped(matrix: Pixels, points: Pixels) -> Pixels:
    return cv2.perspectiveTransform(np.array([points], float), matrix)[0]


def seen(image: Pixels, matrix: Pixels, size: tuple[int, int]) -> Pixels:
    """Each new pixel is the mean of four samples. A pixel's centre is half a unit into it."""
    half = np.array([0.5, 0.5])
    double = moved(-half) @ np.diag([2, 2, 1]) @ matrix @ moved(half)
    large = (size[0] * 2, size[1] * 2)
    image = cv2.warpPerspective(image, double, large, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)
