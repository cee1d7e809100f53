// Cuts a file's text into games, in one pass. It knows what .gib and PGN share: tags, comments and lines.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "server/records/movetext_parser.hpp"

namespace daeguk::records {

class Scanner {
 public:
  // The sheets point into `text`, which is as `decode` leaves it.
  Scanner(std::string_view text, MoveLength move_length) : rest_(text), move_length_(move_length) {}

  std::optional<Sheet> next();

 private:
  bool at_end() const { return rest_.empty() && play_.empty(); }
  // These two return false, having taken nothing more, where the next game begins.
  bool scan(Sheet& sheet, Movetext& movetext);
  bool scan_tag(Sheet& sheet, Movetext& movetext, const Tag& tag) const;
  void scan_comment(Movetext& movetext);
  void scan_words(Movetext& movetext);

  std::string_view rest_;
  MoveLength move_length_;
  std::size_t line_ = 1;
  bool sheet_opens_ = true;
  bool line_opens_ = true;
  bool line_is_play_ = false;
  std::string_view play_;  // Taken from `rest_`, and yet to be read.
  std::string folded_;
};

}  // namespace daeguk::records
