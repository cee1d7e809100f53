#include "engine/janggi/graded/policy_input.hpp"

#include <algorithm>

#include "engine/janggi/attack_map.hpp"

namespace daeguk::engine::janggi {
namespace {

// Where each range ends. The last is of moves that lose the game, or miss a win.
constexpr std::array<Score, loss_ranges - 1> loss_limits{0,   8,   18,  30,  45,  65,  90,          125,
                                                         170, 230, 310, 420, 600, 900, max_eval / 2};
constexpr std::array<Score, 6> score_limits{-900, -350, -100, 100, 350, 900};
constexpr int moves_shown = 4;

int range_of(Score score, std::span<const Score> limits) {
  return static_cast<int>(std::ranges::lower_bound(limits, score) - limits.begin());
}

std::uint8_t as_seen_by(Side side, Square square) {
  const auto index = static_cast<std::uint8_t>(square);
  return side == cho ? index : static_cast<std::uint8_t>(square_count - 1 - index);
}

std::uint32_t bit_if(bool condition, int bit) { return condition ? 1U << bit : 0; }
int kind_bit(int first, Kind kind) { return first + static_cast<int>(kind) - 1; }

// No move at all, if the game is not so long.
Move move_ago(const Game& game, int back) {
  return back <= game.moves_made() ? game.history()[game.moves_made() + 1 - back].move : Move{};
}

void set_squares(PolicyInput& input, const Game& game, const AttackMap& attacks) {
  using namespace square_inputs;
  const Side us = game.to_move();
  const auto set = [&](Bitboard squares, int bit) {
    for (const Square square : squares) input.squares[as_seen_by(us, square)] |= std::uint64_t{1} << bit;
  };
  for (const Side side : both_sides) {
    const int attacked = side == us ? attacked_by_us : attacked_by_them;
    for (const Kind kind : all_kinds) {
      set(game.position().pieces(side, kind), kind_bit(side == us ? ours : theirs, kind));
      set(attacks.by(side, kind), kind_bit(attacked, kind));
    }
    set(attacks.twice_by(side), attacked + static_cast<int>(all_kinds.size()));
  }
  for (int back = 1; back <= std::min(moves_shown, game.moves_made()); ++back) {
    set(Bitboard::of(move_ago(game, back).from), last_moves + 2 * back - 2);
    set(Bitboard::of(move_ago(game, back).to), last_moves + 2 * back - 1);
  }
}

std::uint32_t board_bits(const Game& game, Score best) {
  using namespace board_inputs;
  return bit_if(game.to_move() == han, is_han) | bit_if(game.position().leader() == game.to_move(), leads) |
         bit_if(game.in_check(), in_check) | bit_if(game.in_bikjang(), in_bikjang) |
         bit_if(true, best_score + range_of(best, score_limits)) |
         bit_if(game.history().back().captured != Piece::none, after_capture);
}

// `game` has the move on it.
std::uint32_t move_bits(const Game& game, const AttackMap& before, Bitboard overlooked) {
  using namespace move_inputs;
  const Move move = move_ago(game, 1);
  const Side them = game.to_move();
  const Side us = other(them);
  const AttackMap after(game.position(), overlooked & ~Bitboard::of(move.to));
  std::uint32_t bits = bit_if(move.is_pass(), passes) | bit_if(game.in_bikjang(), makes_bikjang) |
                       bit_if(after.by(them).has(move.to), is_attacked) |
                       bit_if(after.by(us).has(move.to), is_defended) |
                       bit_if(game.history().back().occurrences > 1, repeats) |
                       bit_if(move == move_ago(game, 3).reversed(), goes_back) |
                       bit_if(game.moves_made() > 1 && move.to == move_ago(game, 2).to, takes_last_mover);
  for (const Kind kind : all_kinds) {
    const Bitboard newly = game.position().pieces(them, kind) & after.by(us) & ~before.by(us);
    bits |= bit_if(static_cast<bool>(newly), kind_bit(newly_attacks, kind)) |
            bit_if(static_cast<bool>(after.hanging(them, kind)), kind_bit(theirs_hang, kind)) |
            bit_if(static_cast<bool>(after.hanging(us, kind)), kind_bit(ours_hang, kind));
  }
  return bits;
}

}  // namespace

PolicyInput policy_input(const Game& game, const MoveList& moves, const MoveScores& scores,
                         Bitboard overlooked) {
  const AttackMap attacks(game.position(), overlooked);
  PolicyInput input{.board = board_bits(game, std::ranges::max(scores.by_depth.front())),
                    .depth = std::min(static_cast<int>(scores.by_depth.size()), policy_depths)};
  set_squares(input, game, attacks);

  Game after = game;
  for (const Move move : moves) {
    after.play(move);
    input.moves.push_back({move_bits(after, attacks, overlooked), as_seen_by(game.to_move(), move.from),
                           as_seen_by(game.to_move(), move.to)});
    after.undo();
  }
  for (int depth = 1; depth <= policy_depths; ++depth) {
    const std::vector<Score>& found =
        depth < input.depth ? scores.by_depth[depth - 1] : scores.by_depth.back();
    const Score best = std::ranges::max(found);
    for (std::size_t index = 0; index < moves.size(); ++index) {
      input.moves[index].losses[depth - 1] =
          static_cast<std::uint8_t>(range_of(best - found[index], loss_limits));
    }
  }
  return input;
}

PolicyInput mirrored(PolicyInput input) {
  for (int rank = 0; rank < rank_count; ++rank)
    std::ranges::reverse(
        std::span(input.squares).subspan(static_cast<std::size_t>(rank) * file_count, file_count));
  const auto across = [](int square) {
    return static_cast<std::uint8_t>(square + file_count - 1 - 2 * (square % file_count));
  };
  for (MoveInput& move : input.moves) {
    move.from = across(move.from);
    move.to = across(move.to);
  }
  input.board ^= 1U << board_inputs::mirrored;
  return input;
}

}  // namespace daeguk::engine::janggi
