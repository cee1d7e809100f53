// The commands that each game's trainer has: writing samples, a duel, and tuning.
#pragma once

#include <algorithm>
#include <cmath>
#include <iostream>
#include <span>
#include <vector>

#include "engine/search/tunable.hpp"
#include "engine/training/arguments.hpp"
#include "engine/training/files.hpp"
#include "engine/training/jobs.hpp"
#include "engine/training/pair_results.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::training {

// Writes the vector that `samples_of(game)` gives for each game, as it is in memory.
void write_samples(const std::string& file, int games, int threads, const auto& samples_of) {
  // With the same seed it would get the same games twice, in both the training set and the validation set.
  if (std::filesystem::exists(file)) throw std::invalid_argument(file + " exists already");
  append_bytes(file, {});
  std::size_t positions = 0;
  run_in_order(games, threads, [&](int game) {
    return [&, samples = samples_of(game)] {
      append_bytes(file, std::as_bytes(std::span(samples)));
      positions += samples.size();
    };
  });
  std::cout << positions << " positions from " << games << " games\n";
}

// `play_pair(seed)` gives what PairResults::add takes.
void run_duel(const Arguments& arguments, const auto& play_pair) {
  PairResults results;
  run_in_order(arguments.pairs(), arguments["threads"], [&](int pair) {
    return [&, wins = play_pair(arguments.seed_of(pair))] { results.add(wins); };
  });
  std::cout << arguments.words[0] << " against " << arguments.words[1] << ": " << results.text() << '\n';
}

// Simultaneous perturbation stochastic approximation (SPSA). In each pair of games, one side has each
// parameter a step up or down, by lot, and the other side the reverse. The values then move towards the
// winner's. `play_pair(first, second, seed)` gives what PairResults::add takes.
template <class Parameters>
Parameters spsa(const Arguments& arguments, std::span<const engine::Tunable<Parameters>> tunables,
                const auto& play_pair) {
  constexpr int batch = 16;  // Pairs that are played from the same values.
  const double rate =
      1.2 / std::sqrt(arguments.pairs());  // So that noise alone moves a value by under a step.
  const Parameters start{};
  std::vector<double> offsets(tunables.size());  // In steps.
  const auto at = [&](const std::vector<double>& from, std::span<const int> signs, int direction) {
    Parameters parameters = start;
    for (std::size_t i = 0; i < tunables.size(); ++i) {
      int& value = parameters.*tunables[i].member;
      const int least = value > tunables[i].step ? 1 : -1000;  // What is clearly positive may be a divisor.
      value = std::max(
          value + static_cast<int>(std::lround((from[i] + direction * signs[i]) * tunables[i].step)), least);
    }
    return parameters;
  };
  for (int first = 0; first < arguments.pairs(); first += batch) {
    const std::vector<double> from = offsets;
    run_in_order(std::min(batch, arguments.pairs() - first), arguments["threads"], [&](int pair) {
      Random random(arguments.seed_of(first + pair));
      std::vector<int> signs(tunables.size());
      for (int& sign : signs) sign = random.chance(50) ? 1 : -1;
      const int wins = play_pair(at(from, signs, 1), at(from, signs, -1), random.next());
      return [&, signs, wins] {
        for (std::size_t i = 0; i < offsets.size(); ++i) offsets[i] += rate * (wins - 1) * signs[i];
      };
    });
  }
  return at(offsets, std::vector<int>(tunables.size()), 0);
}

template <class Parameters>
void run_spsa(const Arguments& arguments, std::span<const engine::Tunable<Parameters>> tunables,
              const auto& play_pair) {
  const Parameters start{};
  const Parameters tuned = spsa(arguments, tunables, play_pair);
  for (const auto& tunable : tunables)
    std::cout << tunable.name << " = " << tuned.*tunable.member << ", from " << start.*tunable.member << '\n';
}

}  // namespace daeguk::training
