"""The two networks, and the file that ../src/digits/network.rs reads each from."""

from __future__ import annotations

import struct

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parametrize

# Each layer's channels, kernel, stride and dilation.
Shape = list[tuple[int, int, int, int]]

# From a window to whether it holds a number, the tens, and the units.
READER: Shape = [
    (16, 3, 1, 1),
    (24, 3, 2, 1),
    (24, 3, 1, 1),
    (40, 3, 2, 1),
    (40, 3, 1, 1),
    (48, 3, 2, 1),
    (48, 3, 2, 1),
    (21, 2, 1, 1),
]

# From a picture to how much each place looks like the middle of a cell.
FINDER: Shape = [
    (16, 3, 2, 1),
    (24, 3, 2, 1),
    (24, 3, 1, 1),
    (24, 3, 1, 2),
    (24, 3, 1, 3),
    (1, 3, 1, 1),
]

# Weights are whole numbers up to this, times a scale for each channel. So few gzip well.
LARGEST_WEIGHT = 13

# Rust works on so many channels at once.
LANES = 8


class Magnitude(nn.Module):
    """After the first layer, so that light on dark looks as dark on light does."""

    def forward(self, values: Tensor) -> Tensor:
        return values.abs()


class Rounded(nn.Module):
    """Rounds weights as the file will, and lets their gradients through."""

    def forward(self, weights: Tensor) -> Tensor:
        scales = scales_of(weights)
        return weights + ((weights / scales).round() * scales - weights).detach()


def scales_of(weights: Tensor) -> Tensor:
    return weights.detach().abs().amax((1, 2, 3), keepdim=True) / LARGEST_WEIGHT


def build(shape: Shape) -> nn.Sequential:
    layers, inputs = [], 3
    for index, (outputs, kernel, stride, dilation) in enumerate(shape):
        is_last = index == len(shape) - 1
        padding = (kernel - 1) // 2 * dilation
        layer = [nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=is_last)]
        if not is_last:
            layer += [nn.BatchNorm2d(outputs), nn.ReLU(inplace=True) if index else Magnitude()]
        layers.append(nn.Sequential(*layer))
        inputs = outputs
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def round_weights(network: nn.Sequential) -> None:
    for layer in network:
        parametrize.register_parametrization(layer[0], "weight", Rounded())


def contrast(images: Tensor) -> Tensor:
    """As `contrast` in network.rs, which says why."""
    side = images.shape[-1]
    near = (torch.arange(side)[:, None] + torch.arange(-8, 9)).clamp(0, side - 1)
    mean = functional.one_hot(near, side).float().mean(1)
    detail = images - mean @ images @ mean.T
    spread = (mean @ detail.square().mean(1, keepdim=True) @ mean.T).sqrt()
    return detail / (spread + 0.02)


@torch.no_grad()
def to_bytes(network: nn.Sequential) -> bytes:
    """For each layer: its shape, each channel's scale and bias, and its weights."""
    parts = []
    for convolution, *rest in network:
        scales = scales_of(convolution.weight)
        weights, scales = (convolution.weight / scales).round(), scales.flatten()
        biases = convolution.bias
        if rest:
            norm = rest[0]
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            scales, biases = scales * gain, norm.bias - norm.running_mean * gain
        spare = (0, -len(scales) % LANES)
        weights = functional.pad(weights.permute(2, 3, 1, 0), spare).to(torch.int8)
        pairs = functional.pad(torch.stack([scales, biases]), spare).T.flatten()
        # The digits that this drops are noise, which gzip can do nothing with.
        pairs = pairs.bfloat16().float()
        kernel, _, inputs, outputs = weights.shape
        shape = [inputs, outputs, kernel, convolution.stride[0], convolution.dilation[0]]
        parts += [bytes(shape), struct.pack(f"<{len(pairs)}f", *pairs), weights.numpy().tobytes()]
    return b"".join(parts)
