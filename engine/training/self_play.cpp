#include "engine/training/self_play.hpp"

#include <array>

namespace daeguk::training {
namespace {

constexpr std::array rule_set_mix{RuleSet::modern, RuleSet::modern,   RuleSet::modern,   RuleSet::modern,
                                  RuleSet::modern, RuleSet::standard, RuleSet::standard, RuleSet::no_facing};
constexpr int fewest_random_moves = 4;
constexpr int most_random_moves = 12;
constexpr Score hopeless = 3000;

// A search estimates no other kind of position, and would not stop where a capture is best.
bool is_quiet(const Game& game, const Player::Decision& decision) {
  return !game.in_check() && !faces_bikjang(game.position(), game.rule_set()) &&
         engine::janggi::victim_of(game.position(), decision.move) == Kind::none &&
         !engine::is_decided(decision.score);
}

}  // namespace

std::vector<Sample> play_self(const Skill& skill, std::uint64_t nodes, std::uint64_t seed) {
  Random random(seed);
  const RuleSet rule_set = random.pick(rule_set_mix);
  const Game opening =
      random_opening(rule_set, random.between(fewest_random_moves, most_random_moves), true, random);
  Player player(skill, {.nodes = nodes});
  const Seat seat{&player, nodes};
  std::vector<Sample> samples;
  const Side winner =
      play_out(opening, {{seat, seat}}, hopeless, random, [&](const Game& game, const auto& decision) {
        if (is_quiet(game, decision)) samples.emplace_back(game, decision.score);
      });
  for (Sample& sample : samples) sample.set_winner(winner);
  return samples;
}

}  // namespace daeguk::training
