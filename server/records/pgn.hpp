// The parts of PGN that are the same for every game. White is the side that moves first.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/records/parsed_game.hpp"

namespace daeguk::records {

void read_pgn_headers(const ParsedGame& parsed, Record& record);

// What only the game can say.
struct PgnBody {
  std::vector<std::pair<std::string_view, std::string>> tags;
  std::vector<std::string> moves;
  int first_number = 1;
  Side first_mover = Side::first;
};

std::string write_pgn(const Record& record, const PgnBody& body);

// 2026-03-01 for any spelling of that day with the year first; other text as it is.
std::string normalized_date(std::string text, char separator = '-');

}  // namespace daeguk::records
