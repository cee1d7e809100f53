// Gathers one game's main line and variations from its tokens, and tells the lines of movetext from titles
// and footers.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/records/parsed_game.hpp"
#include "server/records/tokenizer.hpp"

namespace daeguk::records {

class MovetextParser {
 public:
  MovetextParser(ParsedGame& parsed, MoveLength move_length) : parsed_(parsed), move_length_(move_length) {}

  // Whether a line holds movetext. One that does not is passed to `skip`.
  bool is_movetext(std::string_view line) const;
  void skip(std::string_view prose, std::size_t line);
  // Reads movetext off the front of `text`, and stops short only where the next game begins.
  void read(std::string_view& text, std::size_t line);
  void comment(std::string_view raw, std::size_t line);
  void fail(ReadErrorCode code, std::string why, std::string_view text, std::size_t line);
  // Call at the game's end.
  void finish();

  bool begun() const { return written_ > 0 || !parsed_.result_token.empty(); }
  // Whether it holds anything that was surely meant as a move.
  bool has_move() const { return has_move_; }

 private:
  void open_variation(std::size_t line);
  void add_to_variation(const Token& token, std::size_t line);
  std::optional<std::size_t> current_line() const;
  bool expects(int number) const;
  bool opens_next_game(const Token& token) const;
  void add_number(const Token& token, std::size_t line);
  void add_move(const Token& token, std::size_t line);
  ReadError error_here(ReadErrorCode code, std::string why, std::string_view text, std::size_t line) const;

  ParsedGame& parsed_;
  MoveLength move_length_;
  std::size_t written_ = 0;  // Moves, readable or not, before an error or after it.
  bool has_move_ = false;
  std::size_t comment_bytes_ = 0;
  std::optional<int> first_number_;
  int last_number_ = 0;
  std::size_t depth_ = 0;  // Of variations.
  // The numbers of the open ones, outermost first. Any deeper than these is being passed over.
  std::vector<std::size_t> open_lines_;
  std::size_t variation_line_ = 0;
  // Each becomes the error only if what follows bears it out.
  std::optional<ReadError> prose_;
  std::optional<ReadError> gap_;
};

}  // namespace daeguk::records
