// The root of any game's search: one depth after another, with a level's deliberate errors.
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

// Scores one move from the root, looking `depth` moves ahead with that one included. The score is exact if it
// is above alpha and below beta, and otherwise only on the right side of them.
template <class T>
concept Tree = requires(T tree, typename T::Move move, int depth, Score alpha, Score beta) {
  { tree.score_move(move, depth, alpha, beta) } -> std::same_as<Score>;
};

template <class Move>
struct Candidate {
  Move move;
  Score noise = 0;          // Added to an estimate, never to a known result.
  Score score = -infinite;  // Without the noise.
  int depth = 0;

  // The score that a move with `rival_noise` has to exceed to be preferred to this one.
  Score bar_for(Score rival_noise) const {
    if (is_decided(score)) return score;
    return std::clamp(score + noise - rival_noise, -max_estimate - 1, max_estimate);
  }
  // The greater is preferred.
  std::pair<Score, Score> preference() const { return {is_decided(score) ? score : 0, score + noise}; }
  // Whether a search of this depth has followed the game to its end, so that a deeper one would add nothing.
  bool is_seen_to_the_end(int searched) const { return is_decided(score) && plies_to_end(score) <= searched; }
};

// A random move is noise that drowns every estimate. So it too takes a win that it sees, and avoids a loss.
template <class Move>
std::vector<Candidate<Move>> candidates_among(const auto& moves, const Strength& strength, Random& random) {
  constexpr Score deafening = 1'000'000;
  const bool at_random = random.chance(strength.random_percent);
  std::vector<Candidate<Move>> candidates;
  candidates.reserve(moves.size());
  for (const Move& move : moves) {
    candidates.push_back({move, at_random ? random.between(0, deafening)
                                          : random.between(strength.noise_low, strength.noise_high)});
  }
  random.shuffle(candidates);  // So that the seed decides between equal moves.
  return candidates;
}

struct Unheeded {
  void operator()(const auto& /*move*/) const {}
};

// Where the budget ran out in a depth that had scored its first move.
struct Interruption {
  std::size_t rival;              // The candidate that was being searched.
  std::optional<Score> at_least;  // Its score, if it had already beaten the leader.
  int depth;
  Score earlier_score;  // The leader's, before this depth.
  int earlier_depth;
};

// Prefers the move that was being searched, if it had beaten the leader, or if the leader has just been found
// to lose: that proves nothing of the position while there are moves untried.
template <class Move>
void salvage(std::span<Candidate<Move>> candidates, const Interruption& cut) {
  Candidate<Move>& rival = candidates[cut.rival];
  if (cut.at_least && *cut.at_least >= -max_estimate) {
    rival.score = *cut.at_least;
    rival.depth = cut.depth;
  } else if (candidates.front().score < -max_estimate && cut.earlier_score >= -max_estimate) {
    rival.score = cut.earlier_score;
    rival.depth = cut.earlier_depth;
  } else {
    return;
  }
  std::swap(candidates.front(), rival);
}

// Brings the best candidate at this depth to the front. The last depth's best is tried first, so what is
// found before the budget runs out is still an improvement. `on_lead` is given each move as it takes the
// lead.
template <Tree T, std::invocable<typename T::Move> OnLead = Unheeded>
void search_root(T& tree, std::span<Candidate<typename T::Move>> candidates, int depth, const Budget& budget,
                 OnLead on_lead = {}) {
  const auto earlier = candidates.front();
  for (std::size_t index = 0; index < candidates.size(); ++index) {
    auto& rival = candidates[index];
    const bool first = index == 0;
    const Score bar = first ? -infinite : candidates.front().bar_for(rival.noise);
    const Score scouted = first ? infinite : tree.score_move(rival.move, depth, bar, bar + 1);
    const bool promising = scouted > bar && !budget.spent();
    const Score score = first || promising ? tree.score_move(rival.move, depth, bar, infinite) : bar;
    if (budget.spent()) {
      const auto at_least = promising ? std::optional(scouted) : std::nullopt;
      if (!first) salvage(candidates, {index, at_least, depth, earlier.score, earlier.depth});
      return;
    }
    if (score <= bar) continue;
    rival.score = score;
    rival.depth = depth;
    on_lead(rival.move);
    std::ranges::rotate(candidates.first(index + 1), candidates.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

// `moves` is not empty.
template <Tree T>
Candidate<typename T::Move> deepen(T& tree, const auto& moves, const Strength& strength, const Budget& budget,
                                   Random random) {
  auto candidates = candidates_among<typename T::Move>(moves, strength, random);
  for (int depth = 1; depth <= strength.depth; ++depth) {
    search_root(tree, candidates, depth, budget);
    if (candidates.size() == 1 || candidates.front().is_seen_to_the_end(depth) || budget.half_spent()) break;
  }
  return candidates.front();
}

}  // namespace daeguk::engine
