// Iterative deepening and the root search of any game, with a level's deliberate errors.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/search/limits.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::engine {

// Searches one root move to `depth`, that move included. The score is exact inside the window, and otherwise
// a bound (fail-soft).
template <class T>
concept RootSearch = requires(T search, typename T::Move move, int depth, Score alpha, Score beta) {
  { search.search_move(move, depth, alpha, beta) } -> std::same_as<Score>;
};

template <class Move>
struct RootMove {
  Move move;
  Score noise = 0;          // Added to an evaluation, never to a decisive score.
  Score score = -infinite;  // Without the noise.
  int depth = 0;

  // The score that a move with `challenger_noise` has to exceed to be preferred to this one.
  Score alpha_for(Score challenger_noise) const {
    if (is_decisive(score)) return score;
    return std::clamp(score + noise - challenger_noise, -max_eval - 1, max_eval);
  }
  // The greater is preferred.
  std::pair<Score, Score> sort_key() const { return {is_decisive(score) ? score : 0, score + noise}; }
  // Whether a search of this depth has followed the game to its end, so that a deeper one would add nothing.
  bool is_solved_at(int searched) const { return is_decisive(score) && plies_to_end(score) <= searched; }
};

// A random move is noise that outweighs every evaluation. So it too takes a win that it sees, and avoids a
// loss.
template <class Move>
std::vector<RootMove<Move>> make_root_moves(const auto& moves, const Strength& strength, Random& random) {
  constexpr Score dominant_noise = 1'000'000;
  const bool at_random = random.chance(strength.random_percent);
  std::vector<RootMove<Move>> root_moves;
  root_moves.reserve(moves.size());
  for (const Move& move : moves) {
    root_moves.push_back({move, at_random ? random.between(0, dominant_noise)
                                          : random.between(strength.noise_low, strength.noise_high)});
  }
  random.shuffle(root_moves);  // So that the seed decides between equal moves.
  return root_moves;
}

struct IgnoreMove {
  void operator()(const auto& /*move*/) const {}
};

// An iteration that reached its limits after it had scored its first move.
struct PartialIteration {
  std::size_t challenger;            // The root move that was being searched.
  std::optional<Score> lower_bound;  // Its score, if it had already failed high.
  int depth;
  Score previous_score;  // The best move's, before this iteration.
  int previous_depth;
};

// Prefers the move that was being searched, if it had failed high, or if the best move has just been found to
// lose: that proves nothing of the position while there are moves untried.
template <class Move>
void use_partial_iteration(std::span<RootMove<Move>> root_moves, const PartialIteration& partial) {
  RootMove<Move>& challenger = root_moves[partial.challenger];
  if (partial.lower_bound && *partial.lower_bound >= -max_eval) {
    challenger.score = *partial.lower_bound;
    challenger.depth = partial.depth;
  } else if (root_moves.front().score < -max_eval && partial.previous_score >= -max_eval) {
    challenger.score = partial.previous_score;
    challenger.depth = partial.previous_depth;
  } else {
    return;
  }
  std::swap(root_moves.front(), challenger);
}

// One iteration, by principal variation search. It brings the best move to the front. The last iteration's
// best is searched first, so a partial iteration is still an improvement. `on_new_best` is given each new
// best move.
template <RootSearch T, std::invocable<typename T::Move> OnNewBest = IgnoreMove>
void search_root(T& search, std::span<RootMove<typename T::Move>> root_moves, int depth,
                 const SearchLimits& limits, OnNewBest on_new_best = {}) {
  const auto previous = root_moves.front();
  for (std::size_t index = 0; index < root_moves.size(); ++index) {
    auto& challenger = root_moves[index];
    const bool first = index == 0;
    const Score alpha = first ? -infinite : root_moves.front().alpha_for(challenger.noise);
    const Score null_window_score =
        first ? infinite : search.search_move(challenger.move, depth, alpha, alpha + 1);
    const bool failed_high = null_window_score > alpha && !limits.reached();
    const Score score =
        first || failed_high ? search.search_move(challenger.move, depth, alpha, infinite) : alpha;
    if (limits.reached()) {
      const auto lower_bound = failed_high ? std::optional(null_window_score) : std::nullopt;
      if (!first)
        use_partial_iteration(root_moves, {index, lower_bound, depth, previous.score, previous.depth});
      return;
    }
    if (score <= alpha) continue;
    challenger.score = score;
    challenger.depth = depth;
    on_new_best(challenger.move);
    std::ranges::rotate(root_moves.first(index + 1), root_moves.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

// `moves` is not empty.
template <RootSearch T>
RootMove<typename T::Move> iterative_deepening(T& search, const auto& moves, const Strength& strength,
                                               const SearchLimits& limits, Random random) {
  auto root_moves = make_root_moves<typename T::Move>(moves, strength, random);
  for (int depth = 1; depth <= strength.depth; ++depth) {
    search_root(search, root_moves, depth, limits);
    if (root_moves.size() == 1 || root_moves.front().is_solved_at(depth) || limits.soft_limit_reached())
      break;
  }
  return root_moves.front();
}

}  // namespace daeguk::engine
