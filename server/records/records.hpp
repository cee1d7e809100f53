// Game records, in and out: all that the rest of the server needs.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "server/records/parser.hpp"
#include "server/records/record.hpp"
#include "server/records/text/encoding.hpp"
#include "shared-rules/json_writer.hpp"

namespace daeguk::records {

// The games of a file, one at a time. Any bytes will do: the format is detected, and so is a charset that is
// not named. A caller who takes all the games that are ready before each piece needs a few megabytes, however
// long the file is.
class RecordReader {
 public:
  explicit RecordReader(std::optional<Charset> charset = std::nullopt);
  // With the whole of a small file.
  explicit RecordReader(std::string_view bytes) : RecordReader() { feed(bytes, true); }

  void feed(std::string_view bytes, bool last);
  // None if no game is ready.
  std::optional<Record> next();
  // Passes over a game without replaying it. False if none is ready.
  bool skip() { return parser_ && parser_->next().has_value(); }

 private:
  Decoder decoder_;
  bool may_declare_charset_;
  std::unique_ptr<Parser> parser_;  // Chosen by the file's first text.
  bool is_binary_ = false;
};

// Why a file gave no game at all.
inline constexpr std::string_view no_game_found =
    "no game was found: a record is a .gib, PGN, SGF, .psq or .rif file, or a list of moves";

// Why a name that Charset::find does not know is refused. `field` is the flag or parameter that gave it.
std::string unknown_charset(std::string_view field, std::string_view name);

// Empty for a game that has no record format.
std::span<const Format> formats_of(std::string_view game);

// UTF-8 text that another game's may follow. None if the format cannot hold the record's game or start. The
// record must have a start that its rules open, and moves that can be carried out from there.
std::optional<std::string> write(const Record& record, Format format);

// Whether a format declares its own encoding, which is then UTF-8.
constexpr bool is_always_utf8(Format format) { return format == Format::sgf; }

// A time control in the format's own words, for Record::clock.
std::string time_control_text(const TimeControl& clock, Format format);

// These write the members of an object that is already open: all of them, those before the position, and the
// rest.
void write_json(JsonWriter& out, const Record& record);
void write_headers_json(JsonWriter& out, const Record& record);
void write_lines_json(JsonWriter& out, const Record& record);

// As in `move 11 (line 14), "87마55": a horse moves one step straight and one diagonally`.
std::string to_text(const ReadError& error);
std::string to_text(const Warning& warning);

}  // namespace daeguk::records
