// The parts of PGN that are the same for every game.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/records/parsed_game.hpp"

namespace daeguk::records {

// `white` is the side that the tag White names, and that wins with 1-0.
void read_pgn_headers(const ParsedGame& parsed, Side white, Record& record);

// What only the game can say.
struct PgnBody {
  std::vector<std::pair<std::string_view, std::string>> tags;
  std::vector<std::vector<std::string>> lines;  // From `spell_lines`.
  int first_number = 1;
  bool black_starts = false;
  Side white = Side::first;
};

std::string write_pgn(const Record& record, const PgnBody& body);

// As much of a square, such as "e10", as tells it in SAN from those of other pieces that could make the move.
std::string origin_among(const std::string& origin, std::span<const std::string> rivals);

// A variant's name without the spaces, hyphens and underscores that programs differ on.
std::string bare_name(std::string_view variant);

// 2026-03-01 for any spelling of that day with the year first; other text as it is.
std::string normalized_date(std::string text, char separator = '-');

}  // namespace daeguk::records
