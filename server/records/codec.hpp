// What a game that has record formats offers. `records.cpp` lists them.
#pragma once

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
  // Whether a PGN Variant tag names this game.
  bool (*has_variant)(std::string_view variant);
  // Adds the start, the legal moves, the first error in either, and what its own headers say.
  void (*read)(const ParsedGame& parsed, Record& record);
  std::string (*write)(const Record& record, Format format);
};

}  // namespace daeguk::records
