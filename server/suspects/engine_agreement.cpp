#include "server/suspects/engine_agreement.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

#include "server/suspects/thresholds.hpp"

namespace daeguk::suspects {
namespace {

engine::SearchResult search(const engine::Engine& ai, const rules::Table& table) {
  return ai.think(table, {.nodes = thresholds::nodes}, 0, {});
}

// The engine's move, if this position is one to compare.
std::optional<engine::SearchResult> telling_move(const engine::Engine& ai, const rules::Table& table) {
  if (table.in_check()) return std::nullopt;
  engine::SearchResult best = search(ai, table);
  return std::abs(best.score) <= thresholds::decided ? std::optional(std::move(best)) : std::nullopt;
}

}  // namespace

Agreement engine_agreement(const engine::GameLine& line, Side side) {
  const engine::Engine& ai = engine::engine_for(*line.game);
  auto opened = line.game->open({line.rules, line.position});
  if (!opened) return {};
  rules::Table& table = **opened;
  Agreement found;
  const std::size_t plies = std::min(line.moves.size(), thresholds::last_ply);
  for (std::size_t ply = 0; ply < plies && !table.outcome(); ++ply) {
    const std::string& played = line.moves[ply];
    const bool theirs = ply >= thresholds::opening_plies && table.to_move() == side;
    const auto best = theirs ? telling_move(ai, table) : std::nullopt;
    if (!table.play(played)) break;
    if (!best || table.outcome()) continue;
    // A quiet position has many moves as good as the first, among which even two engines choose differently.
    const bool agrees =
        played == best->move || -search(ai, table).score >= best->score - thresholds::tolerance;
    found += {1, agrees ? 1 : 0};
  }
  return found;
}

// A one-sided z-test of a proportion.
bool is_beyond_people(const Agreement& agreement) {
  const double expected = agreement.moves * thresholds::strongest_people;
  const double standard_error = std::sqrt(expected * (1 - thresholds::strongest_people));
  return agreement.moves >= thresholds::least_moves &&
         agreement.agreed > expected + (thresholds::standard_errors * standard_error);
}

}  // namespace daeguk::suspects
