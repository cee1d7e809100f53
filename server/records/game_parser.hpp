// Cuts a file's text into games, in one pass. It knows what .gib and PGN share: tags, comments and lines.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "server/records/movetext_parser.hpp"

namespace daeguk::records {

class GameParser {
 public:
  // The games point into `text`, which is as `decode` leaves it.
  GameParser(std::string_view text, MoveLength move_length) : rest_(text), move_length_(move_length) {}

  std::optional<ParsedGame> next();

 private:
  bool at_end() const { return rest_.empty() && pending_movetext_.empty(); }
  // These two return false, having taken nothing more, where the next game begins.
  bool parse_next(ParsedGame& parsed, MovetextParser& movetext);
  bool parse_tag(ParsedGame& parsed, MovetextParser& movetext, const Tag& tag) const;
  void parse_comment(MovetextParser& movetext);
  void parse_words(MovetextParser& movetext);

  std::string_view rest_;
  MoveLength move_length_;
  std::size_t line_ = 1;
  bool game_opens_ = true;
  bool line_opens_ = true;
  bool line_is_movetext_ = false;
  std::string_view pending_movetext_;  // Taken from `rest_`, and yet to be read.
  std::string ascii_forms_;
};

}  // namespace daeguk::records
