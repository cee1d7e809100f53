// Round robin. While the field stays as it began, the rounds are those of the circle method (Berger tables).
// Once someone joins or leaves, each round has as many of the missing games as it can hold. Whoever has no
// game has a bye.
#include <algorithm>
#include <set>
#include <utility>

#include "server/matching/matching.hpp"
#include "server/tournament/pairing.hpp"

namespace daeguk::tournament {
namespace {

using matching::Edge;

constexpr std::int64_t game_weight = 1'000'000;
constexpr std::int64_t missing_game_weight = 1'000;  // Those with the most games to play must not sit out.

using Indexes = std::pair<std::size_t, std::size_t>;

// The players of the first round, in the order of joining.
std::vector<std::size_t> starters(const Tournament& tournament, const std::vector<std::size_t>& active) {
  if (tournament.rounds().empty()) return active;
  std::vector<std::size_t> found;
  const Round& first = tournament.rounds().front();
  for (const Board& board : first.boards) {
    for (const PlayerId player : board.players.values) found.push_back(tournament.index_of(player));
  }
  for (const PlayerId player : first.byes) found.push_back(tournament.index_of(player));
  std::ranges::sort(found);
  return found;
}

// The games of one round, from 0, with the first mover first. An odd number of players sit in a circle; in an
// even field one more sits in the middle, and meets whoever would have had the bye.
std::set<Indexes> circle_round(const std::vector<std::size_t>& players, std::size_t round) {
  const std::size_t circle = players.size() - (players.size() % 2 == 0 ? 1 : 0);
  const std::size_t pivot = round * (circle + 1) / 2 % circle;
  std::set<Indexes> games;
  for (std::size_t step = 1; step <= circle / 2; ++step)
    games.emplace(players[(pivot + step) % circle], players[(pivot + circle - step) % circle]);
  if (circle < players.size())
    games.insert(round % 2 == 0 ? Indexes(players[pivot], players.back())
                                : Indexes(players.back(), players[pivot]));
  return games;
}

}  // namespace

std::optional<Pairing> pair_round_robin(const Tournament& tournament) {
  const std::vector<Entrant>& entrants = tournament.entrants();
  const PairingHistory history(tournament);
  std::vector<std::size_t> active;
  for (std::size_t index = 0; index < entrants.size(); ++index) {
    if (entrants[index].is_active()) active.push_back(index);
  }
  std::vector<Edge> edges;
  std::vector<std::int64_t> missing(entrants.size());
  for (const std::size_t a : active) {
    for (const std::size_t b : active) {
      if (a == b || history.have_met(a, b)) continue;
      ++missing[a];
      if (a < b) edges.push_back({a, b, game_weight});
    }
  }
  if (edges.empty()) return std::nullopt;

  const std::set<Indexes> scheduled = circle_round(starters(tournament, active), tournament.rounds().size());
  for (Edge& edge : edges) {
    if (scheduled.contains({edge.b, edge.a})) std::swap(edge.a, edge.b);
    const bool on_schedule = scheduled.contains({edge.a, edge.b});
    if (!on_schedule && history.cost_of_sides(edge.b, edge.a) < history.cost_of_sides(edge.a, edge.b))
      std::swap(edge.a, edge.b);
    edge.weight += missing_game_weight * (missing[edge.a] + missing[edge.b]) + (on_schedule ? 1 : 0);
  }
  Pairing pairing;
  for (const Edge& edge : matching::maximum_weight_matching(entrants.size(), edges)) {
    pairing.boards.push_back({{entrants[edge.a].player, entrants[edge.b].player}});
    std::erase_if(active, [&](std::size_t index) { return index == edge.a || index == edge.b; });
  }
  for (const std::size_t index : active) pairing.byes.push_back(entrants[index].player);
  return pairing;
}

}  // namespace daeguk::tournament
