#!/usr/bin/python3
"""Fits the policy network (engine/janggi/graded/policy_network.hpp) to people's moves, from
`janggi_trainer examples`."""
import torch
from torch import Tensor, nn

from fitting import DEVICE, bits_of, folded, linear, parser_for, read_samples, tensors, train, write_network

RANKS, FILES, SQUARES = 10, 9, 90
# As engine/janggi/graded/policy_input.hpp has them.
SQUARE_INPUTS, BOARD_INPUTS, MOVE_INPUTS = 38, 13, 28
LAST_MOVES, AFTER_CAPTURE, MIRRORED, REPEATS = 30, 11, 12, 25
DEPTHS, LOSS_RANGES = 4, 16
MOVE_WIDTH, HIDDEN = 64, 32
MOST_MOVES, EXAMPLE_SIZE = 72, 1592
OPENING = 10  # Moves. Agreement is reported for the rest.
WITHOUT_HISTORY = 0.05  # A game may start from any position.


class Examples:
    """A batch, from engine/training/janggi/policy_examples.hpp. In training, each is mirrored at random, and has the
    scores of a random depth."""

    def __init__(self, data: Tensor, training: bool) -> None:
        count = len(data)
        moves = data[:, 8 * SQUARES:-8].view(count, MOST_MOVES, 12)
        self.squares = bits_of(data[:, :8 * SQUARES].view(count, RANKS, FILES, 8)[..., :5], SQUARE_INPUTS).float()
        self.board = bits_of(data[:, -8:-6], BOARD_INPUTS).float()
        self.moves = bits_of(moves[:, :, :4], MOVE_INPUTS).float()
        self.ends = moves[:, :, 4:6].long()
        self.legal = torch.arange(MOST_MOVES, device=DEVICE) < data[:, -4:-3]
        self.played, self.ply = data[:, -3].long(), data[:, -2]
        depth = torch.full((count, 1, 1), DEPTHS - 1, device=DEVICE)
        if training:
            depth = torch.randint_like(depth, DEPTHS + 2).clamp(max=DEPTHS - 1)
            self.mirror(torch.rand(count, device=DEVICE) < 0.5)
            self.keep_history(torch.rand(count, device=DEVICE) > WITHOUT_HISTORY)
        losses = moves[:, :, 6:6 + DEPTHS].long()
        last = losses.gather(2, depth.expand(-1, MOST_MOVES, 1)) + (depth + 1) * LOSS_RANGES
        self.losses = torch.zeros(count, MOST_MOVES, (DEPTHS + 1) * LOSS_RANGES, device=DEVICE).scatter_(
            2, torch.cat([losses[:, :, :1], last], 2), 1.0)

    def mirror(self, which: Tensor) -> None:
        self.squares = torch.where(which.view(-1, 1, 1, 1), self.squares.flip(2), self.squares)
        self.ends = torch.where(which.view(-1, 1, 1), self.ends + FILES - 1 - 2 * (self.ends % FILES), self.ends)
        self.board[:, MIRRORED] = which

    def keep_history(self, which: Tensor) -> None:
        self.squares[..., LAST_MOVES:] *= which.view(-1, 1, 1, 1)
        self.board[:, AFTER_CAPTURE] *= which
        self.moves[..., REPEATS:] *= which.view(-1, 1, 1)


class Block(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first, self.second = (nn.Conv2d(channels, channels, 3, padding=1, bias=False) for _ in range(2))
        self.rank, self.file = (nn.Conv2d(channels, channels, 1, bias=False) for _ in range(2))
        self.first_norm, self.second_norm = (nn.BatchNorm2d(channels) for _ in range(2))

    def forward(self, planes: Tensor) -> Tensor:
        inner = self.first(planes) + self.rank(planes.mean(3, True)) + self.file(planes.mean(2, True))
        return (planes + self.second_norm(self.second(self.first_norm(inner).relu()))).relu()

    def weights(self) -> bytes:
        (first, first_term), (second, second_term) = folded(self.first_norm), folded(self.second_norm)

        def taps(layer: nn.Conv2d, factor: Tensor) -> Tensor:
            return layer.weight.permute(2, 3, 1, 0) * factor

        return tensors(taps(self.first, first), first_term, taps(self.rank, first), taps(self.file, first),
                       taps(self.second, second), second_term)


class Model(nn.Module):
    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.squares = nn.Linear(SQUARE_INPUTS, channels, bias=False)
        nn.init.normal_(self.squares.weight, std=0.5)
        self.board = nn.Linear(BOARD_INPUTS, channels, bias=False)
        self.places = nn.Parameter(0.1 * torch.randn(RANKS, FILES, channels))
        self.tower = nn.Sequential(*(Block(channels) for _ in range(blocks)))
        self.origin, self.target = (nn.Linear(channels, MOVE_WIDTH, bias=False) for _ in range(2))
        self.whole_board = nn.Linear(channels, MOVE_WIDTH)
        self.moves = nn.Linear(MOVE_INPUTS, MOVE_WIDTH, bias=False)
        self.losses = nn.Linear((DEPTHS + 1) * LOSS_RANGES, MOVE_WIDTH, bias=False)
        self.judge = nn.Linear(MOVE_WIDTH, HIDDEN)
        self.logit = nn.Linear(HIDDEN, 1)

    def forward(self, examples: Examples) -> Tensor:
        planes = (self.squares(examples.squares) + self.board(examples.board)[:, None, None] + self.places).relu()
        points = self.tower(planes.permute(0, 3, 1, 2)).permute(0, 2, 3, 1).flatten(1, 2)
        origins, targets = (points.gather(1, examples.ends[:, :, end, None].expand(-1, -1, points.shape[2]))
                            for end in range(2))
        sums = (self.origin(origins) + self.target(targets) + self.whole_board(points.mean(1, True))
                + self.moves(examples.moves) + self.losses(examples.losses))
        return self.logit(self.judge(sums.relu()).relu()).squeeze(2).masked_fill(~examples.legal, -1e4)

    def weights(self) -> bytes:
        losses = self.losses.weight.T
        return (tensors(self.squares.weight.T, self.board.weight.T, self.places)
                + b"".join(block.weights() for block in self.tower)
                + tensors(self.origin.weight.T, self.target.weight.T, self.moves.weight.T, losses[:LOSS_RANGES],
                          losses[LOSS_RANGES:])
                + linear(self.whole_board) + linear(self.judge) + linear(self.logit))


def main() -> None:
    parser = parser_for(__doc__, epochs=2, batch=256, rate=0.006)
    parser.add_argument("--blocks", type=int, default=4)
    parser.add_argument("--channels", type=int, default=32)
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    data = read_samples(options.samples, EXAMPLE_SIZE)
    print(len(data), "positions")
    model = Model(options.blocks, options.channels).to(DEVICE)

    def losses(batch: Tensor) -> dict[str, Tensor]:
        examples = Examples(data[batch], model.training)
        logits = model(examples)
        later = examples.ply >= OPENING
        return {"loss": nn.functional.cross_entropy(logits, examples.played),
                "agreement": ((logits.argmax(1) == examples.played) & later).sum() / later.sum().clamp(min=1)}

    train(model, losses, data[:, -1] == 1, options, lambda name: 0.25 if name.startswith("tower") else 0.03)
    write_network(options.network, f"daeguk janggi policy 1, {options.blocks} blocks of {options.channels}",
                  model.weights())


if __name__ == "__main__":
    main()
