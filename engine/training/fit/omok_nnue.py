#!/usr/bin/python3
"""Fits omok's NNUE (engine/omok/nnue/network.hpp) to positions from `omok_trainer play`."""
import itertools

import torch
from torch import Tensor, nn

from fitting import (DEVICE, bits_of, fail, folded, integers, linear, parser_for, read_samples, tensors, train,
                     write_network)

SIZE, POINTS, REACH = 15, 225, 4
CHANNELS, HIDDEN, HEADS = 32, 32, 5
SCALE, MAX_ACTIVATION = 64, 127
SCORE_SCALE = 200
POLICY_SHARE = 0.25  # Of the loss, beside the value's.

# Each half of a pattern, nearest point first: 0 if empty, 1 for one's own stone, 2 for the other's, 3 off the board.
HALVES = [digits[::-1] + (3,) * (REACH - length)
          for length in range(REACH + 1) for digits in itertools.product(range(3), repeat=length)]


def line_geometry() -> tuple[Tensor, Tensor]:
    """The halves through each point are `board @ places + first`."""
    places, first = torch.zeros(POINTS, POINTS, 4, 2), torch.zeros(POINTS, 4, 2)
    for point, (line, (up, across)), half in itertools.product(
            range(POINTS), enumerate([(0, 1), (1, 0), (1, 1), (1, -1)]), range(2)):
        for distance in range(REACH):
            steps = (distance + 1) * (2 * half - 1)
            row, column = point // SIZE + steps * up, point % SIZE + steps * across
            if 0 <= row < SIZE and 0 <= column < SIZE:
                places[row * SIZE + column, point, line, half] = 3 ** distance
                first[point, line, half] += 3 ** distance
    return places.flatten(1).to(DEVICE), first.flatten(1).to(DEVICE)


class Model(nn.Module):
    """The rows are not weights of their own. A small network makes each from its pattern, so that rare patterns learn
    from common ones."""

    def __init__(self) -> None:
        super().__init__()
        self.places, self.first_half = line_geometry()
        self.halves = nn.functional.one_hot(torch.tensor(HALVES), 4).flatten(1).float().to(DEVICE)
        self.swapped = torch.tensor([HALVES.index(tuple({1: 2, 2: 1}.get(each, each) for each in half))
                                     for half in HALVES], device=DEVICE)
        self.mapping = nn.Sequential(nn.Linear(2 * self.halves.shape[1], 128), nn.SiLU(), nn.Linear(128, 96),
                                     nn.SiLU(), nn.Linear(96, 64), nn.SiLU(), nn.Linear(64, CHANNELS))
        for layer in self.mapping[:-1:2]:
            nn.init.kaiming_normal_(layer.weight)
        self.norm = nn.BatchNorm1d(2 * CHANNELS)
        self.first = nn.Linear(2 * CHANNELS, HIDDEN)
        self.by_head = nn.Linear(2 * CHANNELS, HEADS * HIDDEN)
        nn.init.zeros_(self.by_head.weight)
        self.second = nn.Linear(HIDDEN, HIDDEN)
        self.value = nn.Linear(HIDDEN, 1)
        self.policy = nn.Linear(HIDDEN, 2 * CHANNELS)

    def rows(self, left: Tensor, right: Tensor) -> Tensor:
        """Of the patterns with these halves. Rounded as the engine has them, though not for the gradient."""
        halves = self.halves[torch.stack([left, right, right, left], 1)].view(len(left), 2, -1)
        empty_line = self.mapping(self.halves[HALVES.index((0,) * REACH)].repeat(2))  # Which adds nothing.
        rows = ((self.mapping(halves) - empty_line).sum(1) * SCALE).clamp(-127, 127)
        return rows + (rows.round() - rows).detach()

    def activations(self, halves: Tensor) -> Tensor:
        """Of points with these halves, in both sides' views. Only the rows that are in use are made."""
        patterns = halves.amax(2) * len(HALVES) + halves.amin(2)
        used = torch.bincount(patterns.flatten(), minlength=len(HALVES) ** 2) > 0
        left, right = used.view(len(HALVES), -1).nonzero().unbind(1)
        views = torch.cat([self.rows(left, right), self.rows(self.swapped[left], self.swapped[right])], 1) / SCALE
        sums = nn.functional.embedding_bag((used.cumsum(0) - 1)[patterns], views, mode="sum")
        return nn.functional.hardtanh(sums, 0, MAX_ACTIVATION / SCALE)

    def forward(self, board: Tensor, head: Tensor) -> tuple[Tensor, Tensor]:
        # Most points have no stone on any line, and are as on an empty board.
        stones = (board @ self.places).view(len(board), POINTS, -1)
        empty, touched = board == 0, stones.sum(2) > 0
        sample, point = (empty & touched).nonzero().unbind(1)
        halves = torch.cat([self.first_half, stones[sample, point] + self.first_half[point]])
        untouched, activations = self.activations(halves.long().view(-1, 4, 2)).split([POINTS, len(point)])
        total = self.norm(((empty & ~touched).float() @ untouched).index_add(0, sample, activations))
        own = (self.by_head(total).view(-1, HEADS, HIDDEN) * nn.functional.one_hot(head, HEADS).unsqueeze(2)).sum(1)
        hidden = self.second((self.first(total) + own).relu()).relu()
        policy = self.policy(hidden)
        logits = (policy @ untouched.T).index_put((sample, point), (activations * policy.index_select(0, sample)).sum(1))
        return self.value(hidden).squeeze(1), logits.masked_fill(~empty, -1e4)

    def weights(self) -> bytes:
        left, right = torch.tril_indices(len(HALVES), len(HALVES), device=DEVICE)
        factor, term = folded(self.norm)
        heads = b""
        for weight, bias in zip(self.by_head.weight.split(HIDDEN), self.by_head.bias.split(HIDDEN)):
            weight, bias = weight + self.first.weight, bias + self.first.bias
            heads += tensors((weight * factor / SCALE).T, bias + (weight * term).sum(1))
        return (integers(self.rows(left, right), "i1") + heads + linear(self.second) + linear(self.value)
                + tensors(self.policy.weight.T / SCALE, self.policy.bias / SCALE))


def td_targets(chance: Tensor, result: Tensor, ply: Tensor, horizon: float) -> Tensor:
    """A search's score knows little more than the evaluation, and a result is mostly luck. So the target is
    TD(lambda): the discounted mean of the chances from a position on, and at last of the result. It looks
    `horizon` moves ahead on average. All are for the side to move, and in the order of play."""
    gap = ply.roll(-1) - ply
    last = gap <= 0  # Of its game.
    weight = (horizon / (horizon + 1)) ** gap.clamp(min=1)
    target = chance
    for _ in range(int(10 * horizon) + 1):
        following = torch.where(gap % 2 == 1, 1 - target.roll(-1), target.roll(-1))
        target = torch.lerp(chance, torch.where(last, result, following), weight)
    return target


def last_fiftieth(count: int) -> Tensor:
    """The samples to hold out. They are in the order of play, so these are whole games."""
    if count < 50:
        fail("there are too few positions to learn from")
    return torch.arange(count, device=DEVICE) >= count - count // 50


def main() -> None:
    parser = parser_for(__doc__, epochs=1, batch=1024, rate=0.004)
    parser.add_argument("--horizon", type=int, default=4, help="how many moves ahead the target looks")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    data = read_samples(options.samples, 64)  # As engine/training/omok/self_play.hpp has them.
    held_out = last_fiftieth(len(data))
    print(len(data), "positions")
    chance = torch.sigmoid(data[:, 58:60].contiguous().view(torch.int16).squeeze(1) / SCORE_SCALE)
    target = td_targets(chance, data[:, 63] / 2, data[:, 62].long(), options.horizon)
    model = Model().to(DEVICE)

    def losses(batch: Tensor) -> dict[str, Tensor]:
        samples = data[batch]
        board = (bits_of(samples[:, :29], POINTS) + 2 * bits_of(samples[:, 29:58], POINTS)).float()
        value, logits = model(board, samples[:, 61].long())
        move = samples[:, 60].long()
        value_loss = nn.functional.binary_cross_entropy_with_logits(value, target[batch])
        policy_losses = nn.functional.cross_entropy(logits, move, reduction="none")
        # Where every move loses, the one that was played says little.
        return {"loss": value_loss + POLICY_SHARE * (policy_losses * (chance[batch] > 0.001)).mean(), "value": value_loss,
                "policy": policy_losses.mean(), "score": value.mean() * SCORE_SCALE}

    train(model, losses, held_out, options, lambda name: 0.05)
    write_network(options.network, f"daeguk omok network 1, channels {CHANNELS}", model.weights())


if __name__ == "__main__":
    main()
