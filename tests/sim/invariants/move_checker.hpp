// Holds what is stored against what was asked, and when: no move that nobody made, and a second clock on
// every turn. It also notes the coincidences that come about.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>

#include "tests/sim/coverage.hpp"
#include "tests/sim/environment/scheduler.hpp"
#include "tests/sim/model/request.hpp"

namespace daeguk::sim {

class Referee {
 public:
  Referee(Timeline& timeline, Census& census) : timeline_(timeline), census_(census) {}

  // A request about a match reaches the server. Returns whether it is a legal move, made in time.
  bool sent(const Request& request, PlayerId player);
  void replied(const Request& request, PlayerId player, std::string_view code);

  // A row is stored, and `match` is yet to take it in.
  void witness(const History& match, const JournalRow& row);
  // The hub is about to hear of the latest rows, and then has heard.
  void answering();
  void answered();
  // The disk has failed, so the server may hold any clock.
  void disturbed();
  void restarted();

  // When the mover's flag falls, if that is known to the millisecond.
  std::optional<Tick> flag_time(const History& match) const;
  // The latest event that the hub has heard to be stored.
  std::int64_t told(const History& match) const;
  // For when the store has nothing to do.
  void require_flags_fallen() const;

 private:
  struct Attempts {
    int unanswered = 0;
    Tick first;
    Tick last;
  };

  struct Notes {
    const History* match = nullptr;
    Tick began;          // The server may begin to charge for the turn no sooner than this.
    bool exact = false;  // And it does then.
    bool fresh = false;  // Rows are stored that the hub has yet to hear of.
    bool new_turn = false;
    std::int64_t told = 0;
    std::map<std::tuple<std::int64_t, PlayerId, std::string>, Attempts> moves;  // By turn, player and move.
    // What has arrived in one instant.
    Tick instant;
    std::set<PlayerId> joiners;
    std::set<Seen> runners;
  };

  Notes& notes_on(const History& match);
  void note_coincidence(Notes& notes, const Request& request, PlayerId player);
  void witness_move(Notes& notes, const JournalRow& row);
  void witness_race(Notes& notes, const JournalRow& row);

  Timeline& timeline_;
  Census& census_;
  std::map<std::int64_t, Notes> notes_;  // By the match's key.
};

}  // namespace daeguk::sim
