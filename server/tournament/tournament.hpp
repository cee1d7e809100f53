// One tournament's state: the fold of its journal. `decide.hpp` says what may happen next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/core/refusal.hpp"
#include "server/tournament/journal.hpp"

namespace daeguk::tournament {

enum class Status : std::uint8_t { open, playing, over };
inline constexpr Names<Status, 3> status_names{{"open", "playing", "over"}};

struct Entrant {
  PlayerId player;
  int rating;
  match::SetupChoice setup;
  std::optional<Departure> departure;
  int joins = 1;
  bool in_a_round = false;  // Has had a board or a bye.

  bool is_active() const { return !departure; }
  // One who left before they were ever paired is not in the table.
  bool is_listed() const { return is_active() || in_a_round; }
};

struct Board {
  BySide<PlayerId> players;
  std::optional<std::string> match;  // None until it is stored.
  std::optional<GameResult> result;
  Source source = Source::match;
};

struct Round {
  std::vector<Board> boards;
  std::vector<PlayerId> byes;
};

// What the organiser did to a result or a player, for all to see.
struct Act {
  Utc at;
  std::variant<Scored, Left, Finished> what;
  std::optional<GameResult> replaced;
};

class Tournament {
 public:
  explicit Tournament(Terms terms) : terms_(std::move(terms)), changed_at_(terms_.matches.created_at) {}
  static Expected<Tournament> replay(Terms terms, std::span<const Entry> journal);

  // Takes in an entry that `decide` gave. False means a damaged journal, and the tournament must be dropped.
  [[nodiscard]] bool apply(const Entry& entry);

  const Terms& terms() const { return terms_; }
  Status status() const;
  std::optional<Ending> ending() const { return ending_; }
  // In the order in which they first joined.
  const std::vector<Entrant>& entrants() const { return entrants_; }
  const std::vector<Round>& rounds() const { return rounds_; }
  const std::vector<Act>& acts() const { return acts_; }

  // These two give null if there is none.
  const Entrant* entrant(PlayerId player) const;
  const Board* board(Place place) const;
  // Among `entrants`. The player is one.
  std::size_t index_of(PlayerId player) const { return indexes_.at(player); }
  int active_count() const;

  int round_count() const { return static_cast<int>(rounds_.size()); }
  // None for a round robin that goes on until all have met.
  std::optional<int> planned_rounds() const;
  // Those of the latest round that have no result.
  std::vector<Place> open_boards() const;
  // When a round will begin by itself.
  std::optional<Utc> next_round_at() const;
  Utc changed_at() const { return changed_at_; }

 private:
  bool take(const Joined& event);
  bool take(const Left& event);
  bool take(const RoundBegan& event);
  bool take(const Paired& event);
  bool take(const ByeGiven& event);
  bool take(const MatchMade& event);
  bool take(const Scored& event);
  bool take(const Finished& event);
  bool enter_round(PlayerId player);
  Board& board_at(Place place) { return rounds_[place.round - 1].boards[place.board - 1]; }

  Terms terms_;
  std::vector<Entrant> entrants_;
  std::unordered_map<PlayerId, std::size_t> indexes_;
  std::vector<Round> rounds_;
  std::vector<Act> acts_;
  std::optional<Ending> ending_;
  int starters_ = 0;  // The players of the first round.
  Utc changed_at_;
  Utc last_result_at_;
};

}  // namespace daeguk::tournament
