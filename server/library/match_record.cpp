#include "server/library/match_record.hpp"

#include "server/identity/nickname.hpp"

namespace daeguk::library {

records::Record record_of(const match::Match& match, const match::Nicknames& nicknames) {
  const std::vector<std::string_view> moves = match.moves();
  records::Record record{.game = std::string(match.game().name),
                         .rules = match.terms().rules,
                         .position = match.starting_position(),
                         .moves = {moves.begin(), moves.end()}};
  for (const Side side : both_sides) {
    if (side == match.ai_side()) {
      record.players[side] = identity::ai_nickname(match.terms().level);
    } else if (nicknames[side] != identity::anonymous) {
      record.players[side] = nicknames[side].value_or("");
    }
  }
  const match::Ended* ended = match.result();
  if (ended != nullptr && ended->reason != match::aborted)
    record.result = {ended->winner, ended->reason,
                     ended->reason == "repetition" && ended->victory == rules::Victory::points};
  return record;
}

}  // namespace daeguk::library
