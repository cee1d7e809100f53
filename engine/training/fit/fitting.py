"""What the fitters share: reading samples, the training loop, and writing weights."""
import argparse
import math
import struct
import sys
from pathlib import Path
from typing import Callable, Iterable, NoReturn

import numpy as np
import torch
from torch import Tensor, nn

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
torch.backends.cuda.matmul.allow_tf32 = True
torch.backends.cudnn.benchmark = True


def fail(why: str) -> NoReturn:
    sys.exit(why)


def parser_for(description: str, epochs: int, batch: int, rate: float) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("network", type=Path, help="the file to write")
    parser.add_argument("samples", type=Path, nargs="+", help="files from the trainer")
    parser.add_argument("--epochs", type=int, default=epochs)
    parser.add_argument("--batch", type=int, default=batch)
    parser.add_argument("--rate", type=float, default=rate, help="the learning rate at its peak")
    parser.add_argument("--checkpoint", type=Path, help="the weights to start from, if it exists, and to leave")
    parser.add_argument("--seed", type=int, default=1)
    return parser


def read_samples(files: Iterable[Path], size: int) -> Tensor:
    """A row of `size` bytes for each sample."""
    parts = []
    for file in files:
        if not file.is_file():
            fail(f"cannot read {file}")
        if file.stat().st_size % size != 0:
            fail(f"{file} is not a file of positions from the trainer")
        parts.append(torch.from_numpy(np.fromfile(file, np.uint8)).view(-1, size).to(DEVICE))
    return torch.cat(parts)


def bits_of(data: Tensor, count: int) -> Tensor:
    """The first `count` bits of each row of bytes, lowest first."""
    shifts = torch.arange(8, device=DEVICE, dtype=torch.uint8)
    return (data.unsqueeze(-1) >> shifts & 1).flatten(-2)[..., :count]


def train(model: nn.Module, losses: Callable[[Tensor], dict[str, Tensor]], held_out: Tensor,
          options: argparse.Namespace, decay: Callable[[str], float]) -> None:
    """AdamW with a cosine schedule. `losses` gives means over the samples of some indices, and the one called
    `loss` is minimised. `decay` gives, by a parameter's name, its weight decay over an epoch at the full rate."""
    if options.checkpoint and options.checkpoint.exists():
        model.load_state_dict(torch.load(options.checkpoint, map_location=DEVICE))
    training, validation = (~held_out).nonzero().flatten(), held_out.nonzero().flatten()
    rate, steps = options.rate, max(len(training) // options.batch, 1)
    groups: dict[float, list[Tensor]] = {}
    for name, parameter in model.named_parameters():
        groups.setdefault(min(decay(name) / (rate * steps), 5), []).append(parameter)
    optimiser = torch.optim.AdamW([{"params": members, "weight_decay": each} for each, members in groups.items()], rate)
    total = steps * options.epochs
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (total / 50), 1) * (0.505 + 0.495 * math.cos(math.pi * step / total)))

    for epoch in range(1, options.epochs + 1):
        model.train()
        mean = torch.zeros((), device=DEVICE)
        for batch in training[torch.randperm(len(training), device=DEVICE)].split(options.batch)[:steps]:
            loss = losses(batch)["loss"]
            optimiser.zero_grad(set_to_none=True)
            loss.backward()
            optimiser.step()
            schedule.step()
            mean += loss.detach() / steps
        model.eval()
        sums: dict[str, float] = {}
        with torch.no_grad():
            for batch in validation.split(options.batch):
                for name, value in losses(batch).items():
                    sums[name] = sums.get(name, 0) + value.item() * len(batch) / len(validation)
        measured = ", ".join(f"{name} {value:.6f}" for name, value in sums.items())
        print(f"epoch {epoch}: loss {mean.item():.6f}; held out: {measured}", flush=True)
        if options.checkpoint:
            torch.save(model.state_dict(), options.checkpoint)


def integers(values: Tensor, kind: str = "<i2") -> bytes:
    return bytes(values.detach().round().cpu().numpy().astype(kind).tobytes())


def tensors(*each: Tensor) -> bytes:
    """As engine/neural/weight_reader.hpp reads them."""
    steps = [max(values.abs().max().item(), 1e-9) / 32767 for values in each]
    return b"".join(struct.pack("<f", step) + integers(values / step) for step, values in zip(steps, each))


def linear(layer: nn.Linear) -> bytes:
    return tensors(layer.weight.T, layer.bias)


def folded(norm: nn.BatchNorm1d | nn.BatchNorm2d) -> tuple[Tensor, Tensor]:
    """A trained batch normalisation is a factor and a term for each channel."""
    factor = norm.weight / (norm.running_var + norm.eps).sqrt()
    return factor, norm.bias - factor * norm.running_mean


def write_network(file: Path, first_line: str, weights: bytes) -> None:
    try:
        file.write_bytes(f"{first_line}\n".encode() + weights)
    except OSError as error:
        fail(f"cannot write {file}: {error.strerror}")
