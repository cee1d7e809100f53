// What commands, news and the passing of time do to a tournament. It is pure: the same inputs give the same
// entries, which count only once they are stored.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/core/limits.hpp"
#include "server/tournament/command.hpp"
#include "server/tournament/tournament.hpp"

namespace daeguk::tournament {

inline constexpr std::size_t most_round_robin_players = 50;

// Works on its own copy of a tournament, so that each decision sees the ones before it.
class Decider {
 public:
  Decider(Tournament tournament, const Limits& limits, Utc now)
      : tournament_(std::move(tournament)), limits_(limits), now_(now) {}

  void hear(const News& news);
  // A refusal changes nothing.
  std::optional<Refusal> decide(const Command& command);
  // Begins a round whose pause is over, or ends a tournament that has long stood still.
  void expire();

  const Tournament& tournament() const { return tournament_; }
  const Journal& entries() const { return entries_; }
  // The matches that may still be in play, though their boards now have a result.
  const std::vector<std::string>& superseded() const { return superseded_; }
  // When `expire` is due. None while a round is in play, and once it is over.
  std::optional<Utc> deadline() const;

 private:
  using Refused = std::optional<Refusal>;

  Refused take(PlayerId player, const Join& join);
  Refused take(PlayerId player, const Leave& leave);
  Refused take(PlayerId organiser, const NextRound& next);
  Refused take(PlayerId organiser, const EnterResult& entered);
  Refused take(PlayerId organiser, const Remove& remove);
  Refused take(PlayerId organiser, const End& end);

  Refused unless_unfinished() const;
  Refused unless_between_rounds() const;
  Refused unless_room_for_one_more() const;
  Expected<GameResult> result_of(const EnterResult& entered) const;

  void add(Event event);
  void overrule(const Scored& scored);
  void expel(PlayerId player, Departure why);
  void begin_round();
  bool last_round_has_begun() const;
  void finish_if_complete();

  Tournament tournament_;
  const Limits& limits_;
  Utc now_;
  Journal entries_;
  std::vector<std::string> superseded_;
};

// An abort, by the operator or because neither player came, is a forfeit by both.
GameResult result_of(const match::Ended& ended);

// A board that has neither a match nor a result, as the match that it needs.
struct MatchOrder {
  match::Terms terms;
  match::Pair seats;
};
std::vector<MatchOrder> matches_to_make(const Tournament& tournament, const std::string& id);

}  // namespace daeguk::tournament
