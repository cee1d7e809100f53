// Follows each tournament's stored journal with its own SQL, and holds it against the stored matches.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "server/store/tournament_store.hpp"
#include "tests/sim/coverage.hpp"
#include "tests/sim/model/db_oracle.hpp"

namespace daeguk::sim {

struct TournamentModel {
  struct Board {
    BySide<PlayerId> players;
    bool scored = false;
    // What the organiser set, if they did: the winner, and the kind of result.
    std::optional<std::pair<std::optional<Side>, std::string>> overruled;
  };

  std::string id;
  PlayerId organiser = 0;
  const rules::GameType* game = nullptr;
  bool federation_scoring = false;
  bool swiss = false;
  std::int64_t rows = 0;
  int round = 0;
  std::set<PlayerId> entrants;
  std::map<std::pair<int, int>, Board> boards;  // By round and number.
  std::multiset<PlayerId> byes;
  std::set<std::set<PlayerId>> fields;  // Of the rounds.
  bool finished = false;
};

class TournamentChecker {
 public:
  TournamentChecker(DbOracle& oracle, Coverage& coverage) : oracle_(oracle), coverage_(coverage) {}

  // After the oracle has been refreshed.
  void after_write();
  // Once faults have stopped for long enough: every board has its result, and no match of one is in play
  // but one that was under way when the organiser settled its board.
  void require_liveness() const;
  // Against a recount from the matches' own results.
  void require_correct_table(const TournamentModel& model, const store::StoredTournament& stored) const;

  const std::deque<TournamentModel>& all() const { return tournaments_; }

 private:
  void take(TournamentModel& model, const store::Rows& row);
  void take_result(TournamentModel& model, const store::Rows& row);
  // Null if it has not been made.
  const MatchModel* match_at(const TournamentModel& model, std::pair<int, int> place) const;

  DbOracle& oracle_;
  Coverage& coverage_;
  std::deque<TournamentModel> tournaments_;
};

}  // namespace daeguk::sim
