"""Trains the reader or the finder from nothing, and writes its weights. See README.md."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import examples
import networks
from fonts import load_families

SEED = 8
HERE = Path(__file__).parent

# The last part of training is done with rounded weights, so that rounding costs nothing.
ROUNDED_FROM = 0.8


def reader_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    outputs, is_number = outputs.flatten(1), labels != examples.NOTHING
    numbers, digits = labels[is_number].long(), outputs[is_number]
    return (
        functional.binary_cross_entropy_with_logits(outputs[:, 0], is_number.float())
        + functional.cross_entropy(digits[:, 1:11], numbers // 10)
        + functional.cross_entropy(digits[:, 11:], numbers % 10)
    )


def finder_loss(outputs: Tensor, heat: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(outputs[:, 0], heat / 255)


def recoloured(images: Tensor) -> Tensor:
    """Each example comes round many times, and each time in other colours."""
    mixing = torch.eye(3)[torch.randperm(3)] + torch.randn(len(images), 3, 3) * 0.15
    mixing *= torch.empty(len(images), 1, 1).uniform_(0.5, 1.2) / 255
    mixing *= torch.randint(2, (len(images), 1, 1)) * 2 - 1
    return (mixing @ images.flatten(2).float()).view(images.shape)


def train(
    network: nn.Sequential,
    images: Tensor,
    answers: Tensor,
    loss_of: Callable[[Tensor, Tensor], Tensor],
    steps: int,
    batch: int,
) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.008, steps, pct_start=0.08)
    recent = 0.0
    for step in range(steps):
        if step == int(steps * ROUNDED_FROM):
            networks.round_weights(network)
        chosen = torch.randint(len(images), (batch,))
        inputs = networks.contrast(recoloured(images[chosen]))
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(inputs.contiguous(memory_format=torch.channels_last))
        loss = loss_of(outputs.float(), answers[chosen])
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent += loss.item() / 500
        if step % 500 == 499:
            print(f"step {step + 1} of {steps}: loss {recent:.4f}", flush=True)
            recent = 0.0


# For each network: its shape, its examples and loss, and how many boards, steps and examples a step.
RECIPES = {
    "reader": (networks.READER, examples.windows, reader_loss, 30_000, 64_000, 128),
    "finder": (networks.FINDER, examples.patches, finder_loss, 20_000, 36_000, 24),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=RECIPES)
    arguments = parser.parse_args()
    shape, examples_of, loss_of, boards, steps, batch = RECIPES[arguments.network]
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)

    families = load_families(held_out=False)
    made = [example for seed in range(boards) for example in examples_of(seed, families)]
    images = torch.from_numpy(np.stack([image.transpose(2, 0, 1) for image, _ in made]))
    answers = torch.from_numpy(np.array([answer for _, answer in made]))
    print(f"{len(made)} examples", flush=True)
    del made

    network = networks.build(shape)
    train(network, images, answers, loss_of, steps, batch)
    weights = HERE.parent / "src" / "digits" / f"{arguments.network}.weights"
    weights.write_bytes(networks.to_bytes(network))


if __name__ == "__main__":
    main()
