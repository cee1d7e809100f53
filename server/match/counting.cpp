#include "server/match/counting.hpp"

namespace daeguk::match {

std::optional<WhyNot> why_not_counted(const Match& match, const Ended& ended) {
  const Terms& terms = match.terms();
  if (terms.casual) return WhyNot::casual;
  if (terms.opponent == Opponent::self) return WhyNot::self;
  if (terms.position) return WhyNot::position;
  if (terms.handicap) return WhyNot::handicap;
  if (!ended.winner) return std::nullopt;
  const bool both_moved = match.seat(Side::first).has_moved && match.seat(Side::second).has_moved;
  if (terms.tournament && is_forfeit(ended) && !both_moved) return WhyNot::unplayed;
  if (match.seat(*ended.winner).helped) return WhyNot::helped;
  if (ended.reason == "timeout" && match.ai_side() == other(*ended.winner)) return WhyNot::ai_timeout;
  return std::nullopt;
}

bool is_short_win(const Match& match, const Ended& ended) {
  return match.terms().opponent == Opponent::person && is_forfeit(ended) &&
         match.plies() < match.game().short_win_plies;
}

bool is_forfeit(const Ended& ended) {
  return ended.reason == "resign" || ended.reason == "timeout" || ended.reason == "abandoned" ||
         ended.reason == no_show;
}

}  // namespace daeguk::match
