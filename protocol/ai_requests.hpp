// What can be asked of the rules and the AI over HTTP, with no match in play.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/requests.hpp"

namespace daeguk::protocol {

// The body of POST /api/ai/move.
struct AiMove {
  Board board;
  std::string level;
  std::vector<std::string> moves;
  std::optional<std::uint64_t> seed;
  bool candidates = false;
};

// The body of POST /api/review.
struct Review {
  static constexpr std::size_t most_moves = 1000;

  struct Stored {
    std::string match;
  };
  struct Given {
    Board board;
    std::vector<std::string> moves;
  };

  std::variant<Stored, Given> line;
  std::size_t from = 0;
};

// The body of POST /api/position.
struct PositionAfter {
  Board board;
  std::vector<std::string> moves;
};

// The body of POST /api/solve.
struct Solve {
  Board board;
  std::optional<int> within;
  bool checks_only = false;
};

// `text` may be any bytes.
Expected<AiMove> parse_ai_move(std::string_view text, std::size_t max_nesting);
Expected<Review> parse_review(std::string_view text, std::size_t max_nesting);
Expected<PositionAfter> parse_position(std::string_view text, std::size_t max_nesting);
Expected<Solve> parse_solve(std::string_view text, std::size_t max_nesting);

}  // namespace daeguk::protocol
