// Swiss pairing, as the perfect matching of least cost among those who have not met.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <tuple>

#include "server/matching/matching.hpp"
#include "server/tournament/pairing.hpp"
#include "server/tournament/standings.hpp"

namespace daeguk::tournament {
namespace {

using matching::Edge;

// A pair's costs, the gravest first. Each outweighs any likely sum of those after it.
constexpr std::int64_t forbidden_sides_cost = 1'000'000'000'000;
constexpr std::int64_t score_gap_cost = 1'000'000;  // Times the gap squared, in quarters.
constexpr std::int64_t sides_cost = 5'000;

class SwissRound {
 public:
  explicit SwissRound(const Tournament& tournament)
      : entrants_(tournament.entrants()), history_(tournament), points_(points_of_entrants(tournament)) {}

  std::optional<Pairing> pair() const {
    const std::vector<std::size_t> ranked = ranked_players();
    if (ranked.size() < 2) return std::nullopt;
    if (ranked.size() % 2 == 0) return pair_all(ranked);
    // The first try succeeds unless someone has met half of the field (Dirac's theorem), and then the field
    // is small.
    for (std::ptrdiff_t bye = std::ssize(ranked) - 1; bye >= 0; --bye) {
      if (history_.had_bye(ranked[bye])) continue;
      std::vector<std::size_t> rest = ranked;
      rest.erase(rest.begin() + bye);
      if (auto pairing = pair_all(rest)) {
        pairing->byes.push_back(entrants_[ranked[bye]].player);
        return pairing;
      }
    }
    return std::nullopt;
  }

 private:
  // By points, then by rating, then by who joined first.
  std::vector<std::size_t> ranked_players() const {
    std::vector<std::size_t> ranked;
    for (std::size_t index = 0; index < entrants_.size(); ++index) {
      if (entrants_[index].is_active()) ranked.push_back(index);
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](std::size_t index) {
      return std::tuple(points_[index], entrants_[index].rating);
    });
    return ranked;
  }

  std::optional<Pairing> pair_all(const std::vector<std::size_t>& ranked) const {
    const auto chosen = matching::maximum_weight_perfect_matching(ranked.size(), edges_among(ranked));
    if (!chosen) return std::nullopt;
    Pairing pairing;
    for (const Edge& edge : *chosen) {
      // Where either way is as good, the higher player moves first on every other board.
      std::size_t one = ranked[pairing.boards.size() % 2 == 0 ? edge.a : edge.b];
      std::size_t another = ranked[pairing.boards.size() % 2 == 0 ? edge.b : edge.a];
      if (history_.cost_of_sides(another, one) < history_.cost_of_sides(one, another))
        std::swap(one, another);
      pairing.boards.push_back({{entrants_[one].player, entrants_[another].player}});
    }
    return pairing;
  }

  // Between places in `ranked`. Within a score group, its upper half should meet its lower half.
  std::vector<Edge> edges_among(const std::vector<std::size_t>& ranked) const {
    const auto points_of = [&](std::size_t player) { return points_[player]; };
    std::vector<Edge> edges;
    for (std::size_t a = 0; a < ranked.size(); ++a) {
      const auto group = std::ranges::equal_range(ranked, points_[ranked[a]], std::greater(), points_of);
      const std::int64_t half_group = std::ssize(group) / 2;
      const auto lower_half = static_cast<std::size_t>(group.begin() - ranked.begin() + half_group);
      for (std::size_t b = a + 1; b < ranked.size(); ++b) {
        if (history_.have_met(ranked[a], ranked[b])) continue;
        const std::int64_t gap = points_[ranked[a]] - points_[ranked[b]];
        const auto distance = static_cast<std::int64_t>(b - a);
        const bool same_half = (a < lower_half) == (b < lower_half);
        const std::int64_t seeding =
            gap == 0 ? std::abs(distance - half_group) + (same_half ? 1 : 0) : distance;
        edges.push_back(
            {a, b, -(cost_of_sides(ranked[a], ranked[b]) + score_gap_cost * gap * gap + seeding)});
      }
    }
    return edges;
  }

  std::int64_t cost_of_sides(std::size_t a, std::size_t b) const {
    const int least = std::min(history_.cost_of_sides(a, b), history_.cost_of_sides(b, a));
    return forbidden_sides_cost * (least / PairingHistory::forbidden_sides) +
           sides_cost * (least % PairingHistory::forbidden_sides);
  }

  const std::vector<Entrant>& entrants_;
  PairingHistory history_;
  std::vector<int> points_;
};

}  // namespace

std::optional<Pairing> pair_swiss(const Tournament& tournament) { return SwissRound(tournament).pair(); }

}  // namespace daeguk::tournament
