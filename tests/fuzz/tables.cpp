// The fuzz targets for positions and moves, for every game in the registry.
#include <algorithm>

#include "server/core/text.hpp"
#include "shared-rules/table.hpp"
#include "tests/fuzz/property.hpp"
#include "tests/fuzz/targets.hpp"

namespace daeguk::fuzz {
namespace {

using rules::Table;

struct Rules {
  const rules::GameType& game;
  std::string_view name;

  auto open(std::optional<std::string_view> position) const {
    return game.open({.rules = name, .position = position});
  }
};

// All that a client is told of a table.
std::string snapshot_of(const Table& table) {
  JsonWriter out;
  out.object([&] {
    out.field("position", table.position()).field("check", table.in_check());
    if (const auto outcome = table.outcome()) out.field("reason", outcome->reason);
    table.describe_state(out);
  });
  return out.take();
}

void require_position_round_trip(const Rules& rules, const Table& table) {
  const std::string position = table.position();
  const auto reopened = rules.open(position);
  require(static_cast<bool>(reopened), "a position that is written opens", position);
  const Table& again = **reopened;
  require(again.position() == position && again.to_move() == table.to_move() &&
              again.in_check() == table.in_check() && again.legal_moves() == table.legal_moves(),
          "a position that is written opens as the same", position);
}

// Plays a move that `check` accepted, in the spelling that it gave.
void play_legal(const Rules& rules, Table& table, const std::string& move) {
  const auto canonical = table.check(move);
  require(canonical && *canonical == move, "a move has one spelling", move);
  const std::string before = snapshot_of(table);
  const Side mover = table.to_move();
  require(table.play(move) && table.to_move() == other(mover), "an accepted move plays", move);
  const std::string after = snapshot_of(table);
  require_json(after);
  if (!table.outcome()) require_position_round_trip(rules, table);
  table.undo();
  require(snapshot_of(table) == before, "undoing a move restores the table", move);
  require(table.play(move) && snapshot_of(table) == after, "a move does the same again", move);
}

// Returns whether the text was a legal move.
bool try_move(const Rules& rules, Table& table, std::string_view text) {
  const auto move = table.check(text);
  if (const auto legal = table.legal_moves()) {
    const bool is_listed = std::ranges::count(*legal, move ? std::string_view(*move) : text) == 1;
    require(is_listed == static_cast<bool>(move), "the moves that are accepted are those listed", text);
  }
  if (move) {
    play_legal(rules, table, *move);
    return true;
  }
  require(!move.error().why.empty(), "an objection names its cause", text);
  // A journal may hold a move that a corrected rule now refuses.
  const std::string before = table.position();
  if (table.play(text)) table.undo();
  require(table.position() == before, "a move that is not judged again can be undone too", text);
  return false;
}

bool try_position(const Rules& rules, std::string_view text) {
  const auto opened = rules.open(text);
  if (!opened) {
    require(!opened.error().why.empty(), "an objection names its cause");
    return false;
  }
  Table& table = **opened;
  require_json(snapshot_of(table));
  require_position_round_trip(rules, table);
  Random random(text.size());
  if (!table.outcome()) play_legal(rules, table, table.random_move(random));
  return true;
}

}  // namespace

// The bytes are tried under every rule set of every game.
bool positions(std::string_view bytes) {
  bool any = false;
  for (const rules::GameType* game : rules::games()) {
    for (const std::string_view name : game->rule_sets) any |= try_position({*game, name}, bytes);
  }
  return any;
}

// The first line is `GAME RULES [POSITION]`, and each other line a move. An empty line stands for a random
// legal move, so that a few bytes reach far into a game.
bool moves(std::string_view bytes) {
  Cut lines = cut(bytes, '\n');
  const Cut heading = cut(lines.before, ' ');
  const rules::GameType* game = rules::find_game(heading.before);
  if (game == nullptr) return false;
  const Cut start = cut(heading.after.value_or(""), ' ');
  const Rules rules{*game, start.before};
  const auto opened = rules.open(start.after);
  if (!opened) return false;

  Table& table = **opened;
  const std::string first = snapshot_of(table);
  Random random(lines.before.size());
  int made = 0;
  bool all_legal = true;
  while (lines.after && !table.outcome()) {
    lines = cut(*lines.after, '\n');
    const std::string text = lines.before.empty() ? table.random_move(random) : std::string(lines.before);
    const bool legal = try_move(rules, table, text);
    made += legal ? 1 : 0;
    all_legal = all_legal && legal;
  }
  for (; made > 0; --made) table.undo();
  require(snapshot_of(table) == first, "undoing every move restores the start");
  return all_legal;
}

}  // namespace daeguk::fuzz
