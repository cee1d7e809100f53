// Glicko-2 ratings, as in Mark Glickman's "Example of the Glicko-2 system", and the grades shown for them.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace daeguk::rating {

// A newcomer's, by default.
struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
  std::int64_t games = 0;

  bool provisional() const { return deviation > 110; }
  bool operator==(const Rating&) const = default;
};

struct Encounter {
  Rating opponent;
  double score;  // 1 for a win, 0.5 for a draw, 0 for a loss.
};

// After one rating period with these games, of which there is at least one.
Rating after_playing(const Rating& rating, std::span<const Encounter> games);
// After so many periods with none. It never grows less certain than a newcomer's.
Rating after_resting(Rating rating, double periods);

// The likeliest rating of a player whose strength never changes, such as an AI level, with its standard error
// as the deviation. A newcomer's rating is the prior, so it is finite after wins alone.
Rating performance(std::span<const Encounter> games);

// From "18급" up to "1급", then from "1단" to "9단".
std::string grade(const Rating& rating);

}  // namespace daeguk::rating
