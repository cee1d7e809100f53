#include "server/library/explorer.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace daeguk::library {
namespace {

void sort_by_games(std::vector<std::pair<MoveCode, Results>>& moves) {
  std::ranges::sort(moves, {}, [](const auto& move) { return std::pair(-move.second.games, move.first); });
}

}  // namespace

void Results::add(GameOutcome outcome) {
  ++games;
  if (outcome == GameOutcome::first_won) ++wins[Side::first];
  if (outcome == GameOutcome::second_won) ++wins[Side::second];
  if (outcome == GameOutcome::drawn) ++draws;
}

void Results::add(const Results& more) {
  games += more.games;
  for (const Side side : both_sides) wins[side] += more.wins[side];
  draws += more.draws;
}

MoveStatistics move_statistics(const CanonicalPosition& position, std::span<const Posting> postings) {
  std::unordered_map<MoveCode, Results> by_move;
  for (const Posting& posting : postings) by_move[posting.move].add(posting.outcome);
  std::vector<std::pair<MoveCode, Results>> played(by_move.begin(), by_move.end());
  sort_by_games(played);

  MoveStatistics statistics;
  std::vector<std::pair<MoveCode, Results>> merged;
  std::map<MoveCode, std::size_t> place_of_class;
  for (const auto& [move, results] : played) {
    statistics.results.add(results);
    if (move == no_move) continue;
    const auto [place, is_new] = place_of_class.try_emplace(position.equivalence_class(move), merged.size());
    if (is_new) merged.emplace_back(move, Results{});
    merged[place->second].second.add(results);
  }
  sort_by_games(merged);
  for (const auto& [move, results] : merged) statistics.moves.push_back({position.decode(move), results});
  return statistics;
}

}  // namespace daeguk::library
