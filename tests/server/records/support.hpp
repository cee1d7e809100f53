// What the tests of records share.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <doctest/doctest.h>

#include "server/records/records.hpp"

namespace daeguk::records::tests {

inline constexpr std::string_view usual_start =
    "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1";
inline const std::string usual_setups = "[초차림 \"마상상마\"]\n[한차림 \"마상상마\"]\n\n";

inline std::vector<Record> read_all(std::string_view bytes) {
  std::vector<Record> games;
  for (RecordReader reader(bytes); auto record = reader.next();) games.push_back(std::move(*record));
  return games;
}

inline Record read_one(std::string_view bytes) {
  std::vector<Record> games = read_all(bytes);
  REQUIRE(games.size() == 1);
  return games.front();
}

// Each game's moves and then its error, as in "i4h4 b10c8 | i4h4 illegal-move@2".
inline std::string moves_and_errors(std::string_view bytes) {
  std::string summary;
  const auto add = [&](std::string_view word) { summary.append(summary.empty() ? "" : " ").append(word); };
  bool first = true;
  for (const Record& game : read_all(bytes)) {
    if (!std::exchange(first, false)) add("|");
    for (const std::string& move : game.moves) add(move);
    if (game.error)
      add(std::string(read_error_code_names[game.error->code]) + '@' + std::to_string(game.error->ply));
  }
  return summary;
}

inline std::string repeated(std::size_t count, std::string_view text) {
  std::string all;
  for (std::size_t i = 0; i < count; ++i) all += text;
  return all;
}

}  // namespace daeguk::records::tests
