// A tournament's table: points, and the tie-breaks.
#pragma once

#include <vector>

#include "server/tournament/tournament.hpp"

namespace daeguk::tournament {

// Scores are kept in quarters of a point, since Sonneborn-Berger halves a half.
inline constexpr int quarters = 4;

struct Standing {
  const Entrant* entrant;
  int rank = 0;  // Shared by those whom no tie-break parts.
  int points = 0;
  int buchholz = 0;          // The sum of the opponents' points.
  int sonneborn_berger = 0;  // The points of those they beat, and half of those they drew with.
  int direct_encounter = 0;  // Halves of a game won against those who are level on all of the above.
};

int points_for(Side side, const GameResult& result, Scoring scoring);
int points_for_bye(Scoring scoring);

// Each entrant's, in their order.
std::vector<int> points_of_entrants(const Tournament& tournament);
// The best first. It points into the tournament.
std::vector<Standing> standings(const Tournament& tournament);

}  // namespace daeguk::tournament
