#include "server/tournament/pairing.hpp"

#include <algorithm>
#include <cstdlib>

namespace daeguk::tournament {

PairingHistory::PairingHistory(const Tournament& tournament)
    : sides_(tournament.entrants().size()), met_(sides_.size() * sides_.size()), had_bye_(sides_.size()) {
  for (const Round& round : tournament.rounds()) {
    for (const PlayerId player : round.byes) had_bye_[tournament.index_of(player)] = true;
    for (const Board& board : round.boards) {
      const std::size_t first = tournament.index_of(board.players[Side::first]);
      const std::size_t second = tournament.index_of(board.players[Side::second]);
      met_[first * sides_.size() + second] = met_[second * sides_.size() + first] = true;
      sides_[first] = sides_[first].after(1);
      sides_[second] = sides_[second].after(-1);
    }
  }
}

int PairingHistory::cost_of_sides(std::size_t first, std::size_t second) const {
  return sides_[first].cost_of(1) + sides_[second].cost_of(-1);
}

int PairingHistory::Sides::cost_of(int sign) const {
  const Sides next = after(sign);
  if (next.balance * sign > 2 || std::abs(next.streak) > 2)
    return forbidden_sides * std::max(next.balance * sign - 1, 1);
  return (balance * sign > 0 ? 2 : 0) + (streak * sign > 0 ? 1 : 0);
}

}  // namespace daeguk::tournament
