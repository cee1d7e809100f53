// What a game that has record formats offers. `records.cpp` lists them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "server/records/parsed_game.hpp"
#include "server/records/tokenizer.hpp"

namespace daeguk::records {

struct Codec {
  std::string_view game;
  std::span<const Format> formats;
  MoveLength move_length;
  Side white;  // The side that PGN's tag White names.
  // Whether a PGN Variant tag names this game.
  bool (*has_variant)(std::string_view variant);
  // Whether a game that names no variant, and is not sound as the first codec's, looks like one of this game.
  bool (*resembles)(const ParsedGame& parsed) = nullptr;
  // Adds the start, the legal moves and variations, the first error, and what its own headers say.
  void (*read)(const ParsedGame& parsed, Record& record);
  // None if the format cannot hold the record's start.
  std::optional<std::string> (*write)(const Record& record, Format format);
};

}  // namespace daeguk::records
