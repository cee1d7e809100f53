// The parser of .gib, PGN and bare moves. It knows what they share: tags, comments and lines.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "server/records/movetext_parser.hpp"
#include "server/records/parser.hpp"

namespace daeguk::records {

class GameParser final : public Parser {
 public:
  explicit GameParser(MoveLength move_length) : move_length_(move_length) {}
  GameParser(const GameParser&) = delete;
  GameParser& operator=(const GameParser&) = delete;

  void feed(std::string_view text, bool last) override;
  std::optional<ParsedGame> next() override;

 private:
  // No step reads further ahead than this, so no more of the file is held.
  static constexpr std::size_t lookahead = max_comment_bytes;

  bool at_end() const { return rest_.empty() && pending_movetext_.empty(); }
  // These two return false, having taken nothing more, where the next game begins.
  bool parse_next();
  bool parse_tag(const Tag& tag);
  void parse_comment();
  void parse_words();

  MoveLength move_length_;
  std::string text_;
  std::string_view rest_;  // The end of `text_`.
  bool has_all_ = false;
  ParsedGame parsed_;
  std::optional<MovetextParser> movetext_;  // Set while a game is under way.
  std::size_t line_ = 1;
  bool game_opens_ = true;
  bool line_opens_ = true;
  bool line_is_movetext_ = false;
  std::string words_;
  std::string_view pending_movetext_;  // The end of `words_`, which is yet to be read.
};

}  // namespace daeguk::records
