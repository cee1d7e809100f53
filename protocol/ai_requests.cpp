#include "protocol/ai_requests.hpp"

#include "protocol/document.hpp"

namespace daeguk::protocol {
namespace {

AiMove read_ai_move(Fields& in) {
  return {read_board(in), in.required_text("level"), in.texts("moves"), in.whole<std::uint64_t>("seed"),
          in.flag("candidates")};
}

Review read_review(Fields& in) {
  const std::size_t from = in.whole<std::size_t>("from").value_or(0);
  if (auto match = in.text("match")) {
    if (in.text("game") || in.text("rules") || in.text("position") || !in.texts("moves").empty()) {
      in.fail({Code::bad_request, R"("match" goes without "game", "rules", "position" and "moves")"});
    }
    return {Review::Stored{std::move(*match)}, from};
  }
  if (!in.text("game")) in.fail({Code::bad_request, R"("match" or "game" is missing)"});
  Review::Given given{read_board(in), in.texts("moves")};
  if (given.moves.size() > Review::most_moves) {
    in.fail({Code::bad_request, R"("moves" may hold )" + std::to_string(Review::most_moves) + " moves"});
  }
  return {std::move(given), from};
}

Solve read_solve(Fields& in) {
  Board board = read_board(in);
  board.position = in.required("position", std::move(board.position));
  return {std::move(board), in.whole<int>("within"), in.flag("checks_only")};
}

}  // namespace

Expected<AiMove> parse_ai_move(std::string_view text, std::size_t max_nesting) {
  return parse_body(text, max_nesting, read_ai_move);
}

Expected<Review> parse_review(std::string_view text, std::size_t max_nesting) {
  return parse_body(text, max_nesting, read_review);
}

Expected<PositionAfter> parse_position(std::string_view text, std::size_t max_nesting) {
  return parse_body<PositionAfter>(
      text, max_nesting, [](Fields& in) { return PositionAfter{read_board(in), in.texts("moves")}; });
}

Expected<Solve> parse_solve(std::string_view text, std::size_t max_nesting) {
  return parse_body(text, max_nesting, read_solve);
}

}  // namespace daeguk::protocol
