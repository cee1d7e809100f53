// Plays a parsed game's moves on a board, and settles from them what its headers leave open.
#pragma once

#include <cstdint>
#include <string>

#include "server/records/parsed_game.hpp"
#include "shared-rules/janggi/types.hpp"

namespace daeguk::records {

// Each kind of record has its usual way to name points, and a rarer one.
struct Coordinates {
  int first_rank = 1;  // After a file's letter: 1 as Fairy-Stockfish counts, or 0 as .gib and WinBoard do.
  bool old = false;    // Numbers are 10 x file + rank (구좌표), not rank and then file.
};

// What the headers say of how a game begins. Only `position` and `setups`, where given, are binding.
struct Interpretation {
  janggi::RuleSet rule_set = janggi::RuleSet::standard;
  std::string position;             // A FEN that some rule set opens, or empty.
  BySide<std::string_view> setups;  // Empty where unknown.
  Coordinates coordinates;
};

// Sets the record's rules, position, moves and variations, and its error if a move has one.
void replay(const ParsedGame& parsed, const Interpretation& interpretation, Record& record);

}  // namespace daeguk::records
