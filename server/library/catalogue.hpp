// The headers of every game in the library, in memory. A search for part of a name has to read them all,
// which SQL does too slowly.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/library/postings.hpp"
#include "shared-rules/side.hpp"

namespace daeguk::library {

// Text as it is compared: as for nicknames, case and the width of a letter make no difference.
std::string search_key(std::string_view text);
// As much of a year, a month and a day as the text opens with, as in "2026-03". Empty if it has no year.
std::string date_key(std::string_view text);

// Its text is such keys.
struct CatalogueEntry {
  std::string game;
  BySide<std::string> players;
  std::string event;
  std::string date;
  std::string opening;
  bool commented = false;
};

// Its text is search keys, and an empty one asks nothing.
struct GameFilter {
  std::string game;
  std::string player;  // Part of either name.
  std::string event;   // Part of it.
  std::string from;    // The first and the last year, month or day.
  std::string to;
  std::string opening;  // Its first parts, of which a `*` is any.
  bool commented = false;
};

class Catalogue {
 public:
  // Ids count up from 1.
  void put(GameId id, const CatalogueEntry& entry);

  // The games that pass, in ascending order. If `among` is given, it is in that order too.
  std::vector<GameId> search(const GameFilter& filter,
                             std::optional<std::span<const GameId>> among = {}) const;

 private:
  using TextId = std::uint32_t;

  struct Row {
    TextId game = 0;
    BySide<TextId> players{};
    TextId event = 0;
    TextId date = 0;
    TextId opening = 0;
    bool commented = false;
  };

  TextId intern(const std::string& text);

  std::vector<Row> rows_;
  std::unordered_map<std::string, TextId> text_ids_;
  std::vector<std::string_view> texts_;
};

}  // namespace daeguk::library
