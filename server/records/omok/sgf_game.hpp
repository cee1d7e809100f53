// Makes a game of the parts of one SGF game tree, as they are read.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/records/omok/headers.hpp"

namespace daeguk::records {

class SgfGame {
 public:
  // At the parenthesis that opens it.
  explicit SgfGame(std::size_t line) : game_(new_omok_game(line)) {}

  // A subtree. The first goes on with its parent's line, and the others are variations.
  void open_subtree(std::size_t line);
  // False once the game's own tree is closed.
  bool close_subtree();
  void end_node();
  // One value, without its escapes.
  void add_property(std::string_view name, std::string_view value, std::size_t line);
  void fail(ReadErrorCode code, std::string why, std::string_view text, std::size_t line) {
    game_.fail(code, std::move(why), text, line);
  }

  ParsedGame finish() &&;

 private:
  struct Subtree {
    std::optional<std::size_t> line = 0;      // None if it is passed over.
    std::size_t plies = 0;                    // From the game's start.
    std::optional<std::size_t> branch_after;  // How many moves its line had where its own subtrees begin.
  };

  void add_header(std::string_view name, std::string_view value, std::size_t line);
  void add_move(Side side, std::string_view value, std::size_t line);
  void add_stones(Side side, std::string_view value, std::size_t line);
  void end_line(ReadErrorCode code, std::string why, std::string_view text, std::size_t line);

  ParsedGame game_;
  std::vector<Subtree> open_{{}};
  std::size_t passed_over_ = 0;  // Subtrees that are open beyond the limit of `open_`.
  omok::Position start_;
  bool knows_first_mover_ = false;
  std::size_t start_line_ = 1;
  std::string comment_;  // The node's, which may be written before its move.
  std::size_t comment_bytes_ = 0;
};

}  // namespace daeguk::records
