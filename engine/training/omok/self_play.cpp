#include "engine/training/omok/self_play.hpp"

#include <algorithm>
#include <functional>

#include "engine/omok/engine.hpp"
#include "engine/omok/engine_instance.hpp"

namespace daeguk::omok_training {
namespace {

using namespace daeguk::omok;
using engine::SearchResult;
using engine::omok::EngineInstance;

static_assert(sizeof(Sample) == 64);

constexpr std::array rule_set_mix{RuleSet::freestyle, RuleSet::freestyle, RuleSet::freestyle,
                                  RuleSet::freestyle, RuleSet::freestyle, RuleSet::exact,
                                  RuleSet::korean,    RuleSet::renju,     RuleSet::renju};
constexpr int drawn_after = 110;  // Moves. Little is learnt from filling the rest of the board.

// A few stones near each other, anywhere on the board: near the centre, the first player would mostly win.
Game scattered_opening(RuleSet rule_set, int stones, Random& random) {
  Game game = *Game::from({}, rule_set);
  const Point anchor = random.pick(all_points);
  while (stones > 0) {
    const int column = column_of(anchor) + random.between(-3, 3);
    const int row = row_of(anchor) + random.between(-3, 3);
    if (!on_board(column, row) || !is_legal(game.board(), rule_set, game.to_move(), point_at(column, row)))
      continue;
    game.play(point_at(column, row));
    --stones;
  }
  return game;
}

// Returns the winner. A win that a search has proved is not played out.
std::optional<Side> play_to_end(Game game, const std::function<SearchResult(const Game&)>& think) {
  for (int made = 0; made < drawn_after && !game.outcome(); ++made) {
    const SearchResult best = think(game);
    if (best.score > engine::max_eval && engine::plies_to_end(best.score) <= 5) return game.to_move();
    game.play(*parse_point(best.move));
  }
  return game.outcome() ? game.outcome()->winner : std::nullopt;
}

Sample sample_of(const Game& game, const SearchResult& best) {
  Sample sample{
      .score = static_cast<std::int16_t>(best.score),
      .move = static_cast<std::uint8_t>(*parse_point(best.move)),
      .head = static_cast<std::uint8_t>(engine::omok::Network::head_for(game.rule_set(), game.to_move()))};
  for (const Point point : all_points) {
    if (game.board().is_empty(point)) continue;
    Sample::Stones& stones = game.board().has_stone(game.to_move(), point) ? sample.ours : sample.theirs;
    stones[static_cast<std::size_t>(point) / 8] |=
        static_cast<std::uint8_t>(1U << static_cast<unsigned>(point) % 8);
    ++sample.stones;
  }
  return sample;
}

}  // namespace

std::vector<Sample> self_play(const SearchConfig& config, std::uint64_t nodes, std::uint64_t seed) {
  Random random(seed);
  const RuleSet rule_set = random.pick(rule_set_mix);
  const Game opening = scattered_opening(rule_set, random.between(2, 7), random);
  const engine::Engine& levels = engine::omok::engine;
  EngineInstance instance(config, {.nodes = nodes});
  std::vector<Sample> samples;
  const auto winner = play_to_end(opening, [&](const Game& game) {
    SearchResult best = config.network != nullptr
                            ? instance.think(game, {.nodes = nodes})
                            : levels.think(rules::TableOf<Game>(game), levels.levels.find("hard")->strength,
                                           random.next(), {});
    const auto status = threat_status(engine::omok::PatternBoard(game), 0);
    if (!status.result && status.opponent_threat != engine::omok::OpponentThreat::four)
      samples.push_back(sample_of(game, best));
    return best;
  });
  for (Sample& sample : samples) {
    const bool won = winner == (sample.stones % 2 == 0 ? black : white);
    sample.half_points = won ? 2 : static_cast<std::uint8_t>(!winner);
  }
  return samples;
}

int play_pair(const SearchConfig& first, const SearchConfig& second, std::uint64_t nodes,
              std::uint64_t seed) {
  Random random(seed);
  const Game opening = scattered_opening(RuleSet::freestyle, 3, random);
  int lead = 0;
  for (const Side side : both_sides) {
    EngineInstance ours(first, {.nodes = nodes});
    EngineInstance theirs(second, {.nodes = nodes});
    const auto winner = play_to_end(opening, [&](const Game& game) {
      return (game.to_move() == side ? ours : theirs).think(game, {.nodes = nodes});
    });
    if (winner) lead += winner == side ? 1 : -1;
  }
  return 1 + std::clamp(lead, -1, 1);
}

}  // namespace daeguk::omok_training
