// Invariants of what players chose: no seek, rematch offer or exclusive challenge seats a player who has
// started another match since, and nobody loses by a resignation that they did not send.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "tests/sim/coverage.hpp"
#include "tests/sim/model/db_oracle.hpp"
#include "tests/sim/model/request.hpp"

namespace daeguk::sim {

class SeatChecker {
 public:
  explicit SeatChecker(Coverage& coverage) : coverage_(coverage) {}

  void on_request(const Request& request, PlayerId player);
  // `stands` is whether the reply leaves a seek or an offer standing.
  void on_reply(const Request& request, PlayerId player, bool stands);
  // A row is committed, and `match` is yet to apply it.
  void on_row(const MatchModel& match, const JournalRow& row);
  // All the rows of a transaction have been seen.
  void after_write(const DbOracle& oracle);
  void on_restart() { wishes_.clear(); }

 private:
  // A player's seeks and rematch offers.
  struct Wishes {
    int unanswered = 0;
    bool standing = false;  // One has been made since their latest start.
  };

  // One of the two seats of a match that has just started.
  struct NewSeat {
    enum class From : std::uint8_t { pairing, exclusive_challenge, own_choice };
    const MatchModel* match;
    PlayerId player;
    From from;
  };

  void check_start(const NewSeat& seat, const DbOracle& oracle);
  void check_ending(const MatchModel& match, const DbOracle& oracle);

  Coverage& coverage_;
  std::map<PlayerId, Wishes> wishes_;
  // Each of these holds matches by their keys.
  std::set<std::pair<std::int64_t, PlayerId>> resignations_;
  std::set<std::int64_t> withdrawn_;
  // What the transaction has done.
  std::set<std::int64_t> created_;
  std::vector<NewSeat> new_seats_;
  std::vector<const MatchModel*> ended_;
};

}  // namespace daeguk::sim
