// Drives any game's rules::Table over standard input and output, for tests written in other languages.
//
// A command is one line of tab-separated fields, and gets one line of JSON back:
//
//   open GAME RULES FIRST_SETUP SECOND_SETUP [POSITION]   the table; empty fields mean the defaults
//   play MOVE                                             the table, after `check` and `play`
//   undo                                                  the table
//   check MOVE                                            {"move"}, in its one spelling
//
// The table is {"position","to_move","check","outcome","legal"} and what `describe_state` adds; `outcome` is
// null or {"winner","reason"}, with janggi's "victory". A refusal is {"error"}. table-driver.mjs, in
// ../referee, wraps all this for Node.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "shared-rules/table.hpp"

namespace daeguk::rules {
namespace {

using Fields = std::vector<std::string>;

class Driver {
 public:
  void answer(const Fields& fields, JsonWriter& out) {
    const std::string& command = fields[0];
    if (command == "open" && fields.size() >= 5) {
      open(fields, out);
    } else if (table_ && (command == "play" || command == "check") && fields.size() == 2) {
      move(fields[1], command == "play", out);
    } else if (table_ && command == "undo") {
      table_->undo();
      describe(out);
    } else {
      out.field("error", "not a command, or no table is open");
    }
  }

 private:
  void open(const Fields& fields, JsonWriter& out) {
    const GameType* game = find_game(fields[1]);
    Start start{.rules = fields[2], .setups = {{fields[3], fields[4]}}};
    if (fields.size() > 5) start.position = fields[5];
    auto opened = game != nullptr ? game->open(start) : Objection{"no such game"};
    if (!opened) {
      out.field("error", opened.error().why);
      return;
    }
    game_ = game;
    table_ = std::move(*opened);
    describe(out);
  }

  void move(const std::string& text, bool play, JsonWriter& out) {
    const auto canonical = table_->check(text);
    if (!canonical) {
      out.field("error", canonical.error().why);
    } else if (!play) {
      out.field("move", *canonical);
    } else if (table_->play(*canonical)) {
      describe(out);
    } else {
      out.field("error", "a legal move could not be played");
    }
  }

  void describe(JsonWriter& out) const {
    out.field("position", table_->position());
    out.field("to_move", game_->sides[table_->to_move()]);
    out.field("check", table_->in_check());
    if (const auto outcome = table_->outcome()) {
      out.key("outcome").object([&] {
        outcome->winner ? out.field("winner", game_->sides[*outcome->winner]) : out.field("winner", nullptr);
        out.field("reason", outcome->reason);
        if (const auto victory = game_->victory_in(*outcome)) out.field("victory", name_of(*victory));
      });
    } else {
      out.field("outcome", nullptr);
    }
    if (const auto moves = table_->legal_moves()) out.key("legal").array_of(*moves);
    table_->describe_state(out);
  }

  const GameType* game_ = nullptr;
  std::unique_ptr<Table> table_;
};

Fields split(const std::string& line) {
  std::istringstream stream(line + '\t');
  Fields fields;
  for (std::string field; std::getline(stream, field, '\t');) fields.push_back(field);
  return fields;
}

}  // namespace
}  // namespace daeguk::rules

int main() {
  std::ios::sync_with_stdio(false);
  daeguk::rules::Driver driver;
  // Reading flushes the answer before it, since cin is tied to cout.
  for (std::string line; std::getline(std::cin, line);) {
    daeguk::JsonWriter out;
    out.object([&] { driver.answer(daeguk::rules::split(line), out); });
    std::cout << out.take() << '\n';
  }
}
