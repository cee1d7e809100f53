#include "server/tournament/standings.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

namespace daeguk::tournament {
namespace {

// Calls `visit(own index, opponent's index, side, result)` for each side of each board that has a result.
void for_each_game(const Tournament& tournament, const auto& visit) {
  for (const Round& round : tournament.rounds()) {
    for (const Board& board : round.boards) {
      if (!board.result) continue;
      for (const Side side : both_sides) {
        visit(tournament.index_of(board.players[side]), tournament.index_of(board.players[other(side)]), side,
              *board.result);
      }
    }
  }
}

int halves_won(Side side, const GameResult& result) {
  if (result.kind == ResultKind::draw) return 1;
  return result.winner == side ? 2 : 0;
}

// A round robin's byes fall evenly only while every round has the same players.
bool byes_score(const Tournament& tournament) {
  if (tournament.terms().format == Format::swiss) return true;
  std::set<std::set<PlayerId>> fields;
  for (const Round& round : tournament.rounds()) {
    std::set<PlayerId> field(round.byes.begin(), round.byes.end());
    for (const Board& board : round.boards)
      field.insert(board.players.values.begin(), board.players.values.end());
    fields.insert(std::move(field));
  }
  return fields.size() <= 1;
}

auto scores_of(const Standing& standing) {
  return std::tuple(standing.points, standing.buchholz, standing.sonneborn_berger);
}

auto rank_key(const Standing& standing) { return std::tuple(scores_of(standing), standing.direct_encounter); }

}  // namespace

int points_for(Side side, const GameResult& result, Scoring scoring) {
  if (scoring == Scoring::standard) return halves_won(side, result) * quarters / 2;
  if (result.kind == ResultKind::points) return (result.winner == side ? 4 : 2) * quarters;
  return result.winner == side ? 7 * quarters : 0;
}

int points_for_bye(Scoring scoring) { return points_for(Side::first, {Side::first}, scoring); }

std::vector<int> points_of_entrants(const Tournament& tournament) {
  const Scoring scoring = tournament.terms().scoring;
  std::vector<int> points(tournament.entrants().size());
  for_each_game(tournament,
                [&](std::size_t own, std::size_t /*opponent*/, Side side, const GameResult& result) {
                  points[own] += points_for(side, result, scoring);
                });
  if (!byes_score(tournament)) return points;
  for (const Round& round : tournament.rounds()) {
    for (const PlayerId player : round.byes) points[tournament.index_of(player)] += points_for_bye(scoring);
  }
  return points;
}

std::vector<Standing> standings(const Tournament& tournament) {
  const std::vector<int> points = points_of_entrants(tournament);
  std::vector<Standing> table;
  table.reserve(points.size());
  for (const Entrant& entrant : tournament.entrants())
    table.push_back({.entrant = &entrant, .points = points[table.size()]});
  for_each_game(tournament, [&](std::size_t own, std::size_t opponent, Side side, const GameResult& result) {
    table[own].buchholz += points[opponent];
    table[own].sonneborn_berger += points[opponent] * halves_won(side, result) / 2;
  });
  for_each_game(tournament, [&](std::size_t own, std::size_t opponent, Side side, const GameResult& result) {
    if (scores_of(table[own]) == scores_of(table[opponent]))
      table[own].direct_encounter += halves_won(side, result);
  });

  std::erase_if(table, [](const Standing& standing) { return !standing.entrant->is_listed(); });
  std::ranges::stable_sort(table, std::greater(), [](const Standing& standing) {
    return std::tuple(rank_key(standing), standing.entrant->rating);
  });
  for (std::size_t at = 0; at < table.size(); ++at) {
    const bool level = at > 0 && rank_key(table[at]) == rank_key(table[at - 1]);
    table[at].rank = level ? table[at - 1].rank : static_cast<int>(at) + 1;
  }
  return table;
}

}  // namespace daeguk::tournament
