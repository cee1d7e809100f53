#include "server/records/movetext_parser.hpp"

#include "server/core/text.hpp"

namespace daeguk::records {
namespace {

constexpr std::string_view not_a_move = "it is not a move in any notation that can be read";

// 7978 and 12-25 can be moves, but a title may as well open with a year or a date.
bool is_surely_a_move(const Token& token) {
  return token.kind == Token::Kind::move &&
         (token.text == "--" || token.text.find_first_not_of("0123456789-") != std::string_view::npos);
}

}  // namespace

bool Movetext::is_play(std::string_view line) const {
  if (depth_ > 0) return true;
  const bool under_way = written_ > 0 && sheet_.result.empty();
  std::size_t words = 0;
  std::size_t moves = 0;
  bool after_number = false;
  while (const auto token = take_token(line, move_length_)) {
    if (token->kind == Token::Kind::opening || token->kind == Token::Kind::closing) continue;
    const bool dotted = token->kind == Token::Kind::number && token->text.ends_with('.');
    if (token->kind == Token::Kind::move && after_number) return true;
    if (dotted && words == 0 && expects(token->number)) return true;
    if (token->kind == Token::Kind::result && (words == 0 || under_way)) return true;
    if (is_surely_a_move(*token) && words == 0 && under_way) return true;
    after_number = dotted;
    words += token->kind == Token::Kind::number && !dotted && !line.empty() ? 0 : 1;
    moves += static_cast<std::size_t>(is_surely_a_move(*token));
  }
  return words == 0 || 2 * moves > words;
}

void Movetext::skip(std::string_view prose, std::size_t line) {
  if (written_ == 0 || prose_) return;
  for (std::string_view rest = prose; const auto token = take_token(rest, move_length_);) {
    if (token->kind == Token::Kind::number) continue;
    prose_ = fault_here(Cause::unreadable_move, std::string(not_a_move), trimmed(prose), line);
    return;
  }
}

void Movetext::read(std::string_view& text, std::size_t line) {
  for (std::string_view rest = text; const auto token = take_token(rest, move_length_); text = rest) {
    if (token->kind == Token::Kind::opening) {
      if (depth_++ == 0) variation_line_ = line;
    } else if (token->kind == Token::Kind::closing) {
      depth_ -= depth_ > 0 ? 1 : 0;  // Without an opening one, it is as in "1) 79졸78".
    } else if (depth_ > 0) {
      continue;
    } else if (opens_next_game(*token)) {
      return;
    } else if (token->kind == Token::Kind::number) {
      take_number(*token, line);
    } else if (token->kind == Token::Kind::result) {
      if (written_ > 0 || !sheet_.headers.empty()) sheet_.result = token->text;
    } else if (sheet_.result.empty()) {
      take_move(*token, line);
    }
  }
  text = {};
}

void Movetext::comment(std::string_view raw) {
  if (depth_ > 0 || sheet_.fault) return;
  std::string text = comment_text(raw);
  if (text.empty()) return;
  std::vector<Comment>& comments = sheet_.comments;
  if (!comments.empty() && comments.back().after == sheet_.moves.size()) {
    comments.back().text.append("\n").append(text);
  } else {
    comments.push_back({sheet_.moves.size(), std::move(text)});
  }
}

void Movetext::fail(Cause cause, std::string why, std::string_view text, std::size_t line) {
  if (!sheet_.fault) sheet_.fault = fault_here(cause, std::move(why), text, line);
}

void Movetext::finish() {
  if (depth_ > 0) fail(Cause::unclosed, "the variation is never closed", "(", variation_line_);
  if (gap_ && gap_->ply <= written_ && (!sheet_.fault || gap_->ply <= sheet_.fault->ply)) {
    sheet_.moves.resize(gap_->ply - 1);
    sheet_.fault = std::move(gap_);
  }
}

bool Movetext::expects(int number) const {
  if (!sheet_.result.empty()) return false;
  return first_number_ ? number == last_number_ + 1 : number == 1 && !sheet_.headers.empty();
}

// For games that are pasted one after another with no headers.
bool Movetext::opens_next_game(const Token& token) const {
  if (!sheet_.result.empty()) return token.kind == Token::Kind::move;
  return token.text == "1." && last_number_ > 1 && written_ > 0;
}

// Numbers that run ahead of the moves and stay ahead mean a lost line, after which the rest may still be
// legal. One that is out by itself is a slip.
void Movetext::take_number(const Token& token, std::size_t line) {
  if (!first_number_) first_number_ = token.number - static_cast<int>(written_);
  if (token.number - *first_number_ <= static_cast<int>(written_)) {
    gap_.reset();
  } else if (!gap_ && sheet_.result.empty()) {
    const std::string why =
        "the numbers jump from " + std::to_string(last_number_) + ", so moves are missing";
    gap_ = fault_here(Cause::missing_moves, why, token.text, line);
  }
  last_number_ = token.number;
}

void Movetext::take_move(const Token& token, std::size_t line) {
  ++written_;
  has_move_ = has_move_ || token.kind == Token::Kind::move;
  if (sheet_.fault) return;
  if (prose_) {
    sheet_.fault = prose_;
  } else if (token.kind != Token::Kind::move) {
    fail(Cause::unreadable_move, std::string(not_a_move), token.text, line);
  } else if (sheet_.moves.size() == most_plies) {
    fail(Cause::too_long, "a game may have " + std::to_string(most_plies) + " moves", token.text, line);
  } else {
    sheet_.moves.push_back({std::string(token.text), line});
  }
}

Fault Movetext::fault_here(Cause cause, std::string why, std::string_view text, std::size_t line) const {
  return {cause, std::move(why), Sheet::excerpt(text), line, sheet_.moves.size() + 1};
}

}  // namespace daeguk::records
