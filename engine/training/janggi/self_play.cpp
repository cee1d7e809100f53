#include "engine/training/janggi/self_play.hpp"

#include <array>

namespace daeguk::training {
namespace {

constexpr std::array rule_set_mix{RuleSet::modern, RuleSet::modern,   RuleSet::modern,   RuleSet::modern,
                                  RuleSet::modern, RuleSet::standard, RuleSet::standard, RuleSet::no_facing};
constexpr int fewest_random_moves = 4;
constexpr int most_random_moves = 12;
constexpr Score adjudication_score = 3000;

// A search evaluates no other kind of position, and would not stop where a capture is best.
bool is_quiet(const Game& game, const EngineInstance::BestMove& best) {
  return !game.in_check() && !game.in_bikjang() &&
         engine::janggi::victim_of(game.position(), best.move) == Kind::none &&
         !engine::is_decisive(best.score);
}

}  // namespace

std::vector<Sample> self_play(const SearchConfig& config, std::uint64_t nodes, std::uint64_t seed) {
  Random random(seed);
  const RuleSet rule_set = random.pick(rule_set_mix);
  const Game opening =
      random_opening(rule_set, random.between(fewest_random_moves, most_random_moves), true, random);
  EngineInstance instance(config, {.nodes = nodes});
  const Seat seat{&instance, nodes};
  std::vector<Sample> samples;
  const Side winner =
      play_out(opening, {{seat, seat}}, adjudication_score, random, [&](const Game& game, const auto& best) {
        if (is_quiet(game, best)) samples.emplace_back(game, best.score);
      });
  for (Sample& sample : samples) sample.set_winner(winner);
  return samples;
}

}  // namespace daeguk::training
