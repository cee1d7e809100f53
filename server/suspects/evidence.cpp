#include "server/suspects/evidence.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "server/suspects/thresholds.hpp"

namespace daeguk::suspects {
namespace {

bool is_over_a_person(const Win& win) { return win.opponent != match::the_ai; }

// The ids of the wins that are `like` this, if there are too many to be chance.
MatchIds if_habitual(std::span<const Win> wins, std::size_t least,
                     const std::function<bool(const Win&)>& like) {
  MatchIds ids;
  for (const Win& win : wins) {
    if (like(win)) ids.push_back(win.match);
  }
  if (ids.size() < least || ids.size() * thresholds::one_win_in < wins.size()) ids.clear();
  return ids;
}

}  // namespace

std::vector<OneSidedOpponent> one_sided_opponents(std::span<const Win> wins) {
  std::map<match::PlayerId, OneSidedOpponent> by_id;
  for (const Win& win : wins) {
    if (!win.one_sided) continue;
    by_id[win.opponent].nickname = win.opponent_name;
    by_id[win.opponent].losses.push_back(win.match);
  }
  std::vector<OneSidedOpponent> opponents;
  std::size_t all = 0;
  std::size_t repeated = 0;
  for (auto& [id, opponent] : by_id) {
    const std::size_t losses = opponent.losses.size();
    all += losses;
    if (losses >= thresholds::repeated_losses) repeated += losses;
    opponents.push_back(std::move(opponent));
  }
  const bool half = std::cmp_greater_equal(2 * all, std::ranges::count_if(wins, is_over_a_person));
  if ((half ? all : repeated) < thresholds::one_sided_wins) return {};
  std::ranges::stable_sort(opponents, std::greater(), [](const auto& each) { return each.losses.size(); });
  return opponents;
}

MatchIds overlapping_wins(std::span<const Win> wins) {
  const auto at_one_sitting = [](const Win& win) {
    return win.ended - win.started <= thresholds::longest_overlapping;
  };
  return if_habitual(wins, thresholds::overlapping_wins, [&](const Win& win) {
    return at_one_sitting(win) && std::ranges::any_of(wins, [&](const Win& another) {
             return &another != &win && at_one_sitting(another) && another.started < win.ended &&
                    win.started < another.ended;
           });
  });
}

MatchIds fast_wins(std::span<const Win> wins) {
  return if_habitual(wins, thresholds::fast_wins, [](const Win& win) {
    const Millis took = win.ended - win.started;
    return took < win.plies * thresholds::fastest_ply ||
           (is_over_a_person(win) && took < thresholds::fastest_win_over_a_person);
  });
}

}  // namespace daeguk::suspects
