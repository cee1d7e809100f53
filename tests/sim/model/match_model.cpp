#include "tests/sim/model/match_model.hpp"

#include <algorithm>
#include <utility>

#include "tests/sim/require.hpp"

namespace daeguk::sim {

void MatchModel::add(JournalRow row) {
  require(!ended, "match ", id, " goes on after its end, with ", row.kind);
  require(!table || !table->outcome() || row.kind == "ended", "match ", id,
          " goes on after its game is over");
  if (row.left && table) left[table->to_move()] = *row.left;
  bool announced = true;
  if (row.kind == "seated") {
    require(!players[*row.side], "a seat of match ", id, " is taken twice");
    players[*row.side] = row.number;
    setups[*row.side] = row.text;
    announced = false;
  } else if (row.kind == "chose") {
    require(std::exchange(choosing, std::nullopt) == row.side, "a set-up is chosen out of turn in ", id);
    setups[*row.side] = row.text;
    announced = false;
  } else if (row.kind == "hinted") {
    assisted[*row.side] = true;
    announced = false;
  } else if (row.kind == "setup-due") {
    choosing = row.side;
  } else if (row.kind == "started") {
    open_table();
  } else if (row.kind == "moved" || row.kind == "rewound") {
    play(row);
  } else {
    offer = row.kind == "offered" ? std::optional(row) : std::nullopt;
    ended = row.kind == "ended";
  }
  if (announced && row.kind != "offered" && row.kind != "declined") turn_stored_at = row.at;
  if (announced) {
    events.push_back({row.kind == "setup-due" ? "setup" : row.kind, row.kind == "moved" ? row.text : "",
                      turn(), table ? table->position() : ""});
  }
  rows.push_back(std::move(row));
}

void MatchModel::open_table() {
  require(!table && players[Side::first] && players[Side::second], "match ", id,
          " starts twice, or with an empty seat");
  auto opened = game->open({rule_set, start, {{setups[Side::first], setups[Side::second]}}, handicap});
  require(static_cast<bool>(opened), "match ", id, " has terms that the rules refuse");
  table = std::move(*opened);
  if (control) left = {{control->initial, control->initial}};
}

void MatchModel::play(const JournalRow& row) {
  require(playing(), "match ", id, " is played before its start");
  if (row.kind == "moved") {
    require(row.side == table->to_move() && is_legal(row.text) && table->play(row.text), "match ", id,
            " has the illegal move ", row.text);
  } else {
    for (std::int64_t ply = 0; ply < row.number; ++ply) table->undo();
    assisted[*row.side] |= has_player(0) || is_self_play();
  }
  // Only one's own offer of a draw outlives a move.
  if (offer && (row.kind != "moved" || offer->text != "draw" || offer->side != row.side)) offer.reset();
  turns.push_back(rows.size());
}

std::optional<PlayerId> MatchModel::player_to_act() const {
  if (playing()) return players[table->to_move()];
  return choosing && !ended ? players[*choosing] : std::nullopt;
}

bool MatchModel::awaits_arrival() const {
  const auto due = playing() ? table->to_move() : choosing;
  return !tournament.empty() && due && std::ranges::none_of(rows, [&](const JournalRow& row) {
    return row.side == due && (row.kind == "chose" || row.kind == "moved");
  });
}

Millis MatchModel::time_available() const {
  const TimeLeft& time = left[table->to_move()];
  return time.main + (time.periods * control->byoyomi);
}

std::int64_t MatchModel::plies() const {
  std::int64_t count = 0;
  for (const JournalRow& row : rows) {
    if (row.kind == "moved") ++count;
    if (row.kind == "rewound") count -= row.number;
  }
  return count;
}

bool MatchModel::would_end_game(const std::string& move) const {
  if (!is_legal(move) || !table->play(move)) return false;
  const bool over = table->outcome().has_value();
  table->undo();
  return over;
}

}  // namespace daeguk::sim
