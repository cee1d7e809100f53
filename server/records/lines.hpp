// A record's main line and variations as a tree, played out on a table.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/records/parsed_game.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::records {

// For each line, the numbers of those that branch from it, in the order of its moves.
using Branches = std::vector<std::vector<std::size_t>>;

Branches branches_of(const auto& variations) {
  Branches branches(variations.size() + 1);
  for (std::size_t line = 1; line <= variations.size(); ++line)
    branches[variations[line - 1].parent].push_back(line);
  for (auto& lines : branches)
    std::ranges::sort(lines, {},
                      [&](std::size_t line) { return std::pair(variations[line - 1].after, line); });
  return branches;
}

struct MoveError {
  ReadErrorCode code;
  std::string why;
};

// The legal move that a record's word stands for on this table, as the rules spell it.
using MoveReader = std::function<Result<std::string, MoveError>(const rules::Table&, std::string_view word)>;

// Sets the record's moves, and its error if one has any. The table is at the start, and is left at the end.
void read_main_line(const ParsedLine& parsed, rules::Table& table, const MoveReader& read, Record& record);

// Adds the variations, in the order in which PGN has them, to a record that has its main line. One with a
// fault is cut short there, and the first such brings a warning.
void read_variations(const ParsedGame& parsed, const MoveReader& read, Record& record);

// What a format writes for a move, which this plays on the table.
using MoveSpeller = std::function<std::string(rules::Table&, const std::string& move)>;

// The words for the moves of each line.
std::vector<std::vector<std::string>> spell_lines(const Record& record, const MoveSpeller& spell);

// For a record that was not read from a file: why its lines and comments make no tree, and then why the rules
// refuse a move. The moves come out as the rules spell them.
std::optional<rules::Objection> check_shape(const Record& record);
std::optional<rules::Objection> check_moves(Record& record);

// Throws if the rules refuse the record's start.
std::unique_ptr<rules::Table> start_of(const Record& record);
// Throws if the move cannot be carried out.
void play_or_throw(rules::Table& table, const std::string& move);

}  // namespace daeguk::records
