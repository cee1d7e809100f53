// The C ABI of the WebAssembly build: any game of the registry, through rules::Table.
//
// Text crosses as NUL-terminated UTF-8. The caller writes arguments into memory from `allocate`. Text that is
// returned stays valid until the next call. A null result is a refusal, and `objection` then says why.
#include <cstdlib>
#include <memory>
#include <string>
#include <utility>

#include "shared-rules/wasm/abi.hpp"

namespace daeguk::rules {
namespace {

void write_outcome(JsonWriter& out, const OpenTable& open, const std::optional<Outcome>& outcome) {
  if (!outcome) return out.value(nullptr);
  out.object([&] {
    out.key("winner");
    outcome->winner ? out.value(open.game->sides[*outcome->winner]) : out.value(nullptr);
    out.field("reason", outcome->reason);
    if (const auto victory = open.game->victory_in(*outcome)) out.field("victory", name_of(*victory));
    open.table->describe_result(out);
  });
}

}  // namespace

DAEGUK_EXPORT(allocate) void* allocate(std::size_t size) { return std::malloc(size); }
DAEGUK_EXPORT(release) void release(void* memory) { std::free(memory); }
DAEGUK_EXPORT(objection) const char* objection() { return answer.c_str(); }

// A null `position` asks for the usual start with the two set-ups, and the handicap unless that is null.
DAEGUK_EXPORT(table_open)
OpenTable* table_open(const char* name, const char* rules, const char* position, const char* first_setup,
                      const char* second_setup, const char* handicap) {
  const GameType* game = find_game(name);
  if (game == nullptr) return refuse(std::string("there is no game called ") + name);
  Start start{.rules = rules, .setups = {{first_setup, second_setup}}};
  if (position != nullptr) start.position = position;
  if (handicap != nullptr) start.handicap = handicap;
  auto table = game->open(start);
  if (!table) return refuse(table.error().why);
  return new OpenTable{game, std::move(*table)};
}

DAEGUK_EXPORT(table_close) void table_close(OpenTable* open) { delete open; }

// JSON: `position`, `to_move`, `check`, `legal`, `outcome`, and the members that the game adds.
DAEGUK_EXPORT(table_state) const char* table_state(const OpenTable* open) {
  const Table& table = *open->table;
  JsonWriter out;
  out.object([&] {
    out.field("position", table.position());
    out.field("to_move", open->game->sides[table.to_move()]);
    out.field("check", table.in_check());
    const auto legal = table.legal_moves();
    out.key("legal");
    legal ? out.array_of(*legal) : out.value(nullptr);
    write_outcome(out.key("outcome"), *open, table.outcome());
    table.describe_state(out);
  });
  return reply(out.take());
}

// JSON: each legal move that would end the game, with its outcome.
DAEGUK_EXPORT(table_endings) const char* table_endings(OpenTable* open) {
  Table& table = *open->table;
  JsonWriter out;
  out.object([&] {
    for (const std::string& move : table.legal_moves().value_or(std::vector<std::string>{})) {
      if (!table.play(move)) continue;
      if (const auto outcome = table.outcome()) write_outcome(out.key(move), *open, outcome);
      table.undo();
    }
  });
  return reply(out.take());
}

// JSON: how the last move plays out, as `ms` and the game's own `frames`; `null` if it takes no time.
DAEGUK_EXPORT(table_motion) const char* table_motion(const OpenTable* open) {
  const auto ms = open->table->settle_time().count();
  if (ms == 0) return "null";
  JsonWriter out;
  out.object([&] { open->table->describe_motion(out.field("ms", ms).key("frames")); });
  return reply(out.take());
}

// Empty if it has no name.
DAEGUK_EXPORT(table_opening) const char* table_opening(const OpenTable* open) {
  return open->game->opening != nullptr ? reply(open->game->opening(*open->table)) : "";
}

DAEGUK_EXPORT(table_check) const char* table_check(const OpenTable* open, const char* text) {
  auto move = open->table->check(text);
  return move ? reply(std::move(*move)) : refuse(move.error().why);
}

DAEGUK_EXPORT(table_play) bool table_play(OpenTable* open, const char* move) {
  return open->table->play(move);
}

// The caller counts its moves: there must be one to take back.
DAEGUK_EXPORT(table_undo) void table_undo(OpenTable* open) { open->table->undo(); }

}  // namespace daeguk::rules
