#include "server/records/movetext_parser.hpp"

#include "server/core/text.hpp"
#include "server/records/text/string_parsing.hpp"

namespace daeguk::records {
namespace {

constexpr std::string_view not_a_move = "it is not a move in any notation that can be read";

// As omok's moves are written, and also a title's "A1".
bool is_one_point(std::string_view word) {
  return word.size() <= 3 && is_digit(word.back()) && std::ranges::all_of(word.substr(1), is_digit);
}

// 7978 and 12-25 can be moves, but a title may as well open with a year or a date.
bool is_surely_a_move(const Token& token) {
  return token.kind == Token::Kind::move &&
         (token.text == "--" || token.text.find_first_not_of("0123456789-") != std::string_view::npos);
}

bool goes_on_from(const ParsedLine& line, const Token& token) {
  const bool in_points = !line.moves.empty() && is_one_point(line.moves.back().text);
  return is_surely_a_move(token) && (in_points || !is_one_point(token.text));
}

}  // namespace

bool MovetextParser::is_movetext(std::string_view line) const {
  if (depth_ > 0) return true;
  const bool under_way = written_ > 0 && parsed_.result_token.empty();
  std::size_t words = 0;
  std::size_t moves = 0;
  bool after_number = false;
  while (const auto token = take_token(line, move_length_)) {
    if (token->kind == Token::Kind::variation_start || token->kind == Token::Kind::variation_end) continue;
    const bool dotted = token->kind == Token::Kind::number && token->text.ends_with('.');
    if (token->kind == Token::Kind::move && after_number) return true;
    if (dotted && words == 0 && expects(token->number)) return true;
    if (token->kind == Token::Kind::result && (words == 0 || under_way)) return true;
    if (words == 0 && under_way && goes_on_from(parsed_, *token)) return true;
    after_number = dotted;
    words += token->kind == Token::Kind::number && !dotted && !line.empty() ? 0 : 1;
    moves += static_cast<std::size_t>(is_surely_a_move(*token));
  }
  return words == 0 || 2 * moves > words;
}

void MovetextParser::skip(std::string_view prose, std::size_t line) {
  if (written_ == 0 || prose_) return;
  for (std::string_view rest = prose; const auto token = take_token(rest, move_length_);) {
    if (token->kind == Token::Kind::number) continue;
    prose_ = error_here(ReadErrorCode::unreadable_move, std::string(not_a_move), trimmed(prose), line);
    return;
  }
}

void MovetextParser::read(std::string_view& text, std::size_t line) {
  for (std::string_view rest = text; const auto token = take_token(rest, move_length_); text = rest) {
    if (token->kind == Token::Kind::variation_start) {
      open_variation(line);
    } else if (token->kind == Token::Kind::variation_end) {
      depth_ -= depth_ > 0 ? 1 : 0;  // Without an opening one, it is as in "1) 79졸78".
      open_lines_.resize(std::min(open_lines_.size(), depth_));
    } else if (depth_ > 0) {
      add_to_variation(*token, line);
    } else if (opens_next_game(*token)) {
      return;
    } else if (token->kind == Token::Kind::number) {
      add_number(*token, line);
    } else if (token->kind == Token::Kind::result) {
      if (written_ > 0 || !parsed_.headers.empty()) parsed_.result_token = token->text;
    } else if (parsed_.result_token.empty()) {
      add_move(*token, line);
    }
  }
  text = {};
}

void MovetextParser::comment(std::string_view raw, std::size_t line) {
  const auto number = current_line();
  if (!number) return;
  comment_bytes_ += raw.size();
  if (comment_bytes_ >= max_comment_bytes)
    fail(ReadErrorCode::too_long,
         "a game may have " + std::to_string(max_comment_bytes) + " bytes of comments", "{", line);
  if (!parsed_.error) parsed_.line_at(*number).add_comment(unescape_comment(raw));
}

void MovetextParser::fail(ReadErrorCode code, std::string why, std::string_view text, std::size_t line) {
  parsed_.fail(code, std::move(why), text, line);
}

void MovetextParser::finish() {
  if (depth_ > 0) fail(ReadErrorCode::unclosed, "the variation is never closed", "(", variation_line_);
  if (gap_ && gap_->ply <= written_ && (!parsed_.error || gap_->ply <= parsed_.error->ply)) {
    parsed_.moves.resize(gap_->ply - 1);
    parsed_.error = std::move(gap_);
  }
}

std::optional<std::size_t> MovetextParser::current_line() const {
  if (open_lines_.size() < depth_) return std::nullopt;
  return open_lines_.empty() ? 0 : open_lines_.back();
}

// It stands in for the move before it.
void MovetextParser::open_variation(std::size_t line) {
  const auto parent = current_line();
  if (depth_++ == 0) variation_line_ = line;
  if (!parent || parsed_.error || parsed_.line_at(*parent).moves.empty()) return;
  if (const auto number = parsed_.add_variation(*parent, parsed_.line_at(*parent).moves.size() - 1, line))
    open_lines_.push_back(*number);
}

void MovetextParser::add_to_variation(const Token& token, std::size_t line) {
  const auto number = current_line();
  if (!number || token.kind == Token::Kind::number || token.kind == Token::Kind::result) return;
  auto& moves = parsed_.line_at(*number).moves;
  if (token.kind == Token::Kind::move && moves.size() < max_plies) {
    moves.push_back({std::string(token.text), line});
    return;
  }
  open_lines_.pop_back();
  if (moves.empty()) {
    parsed_.variations.pop_back();  // It is a remark in parentheses.
  } else {
    parsed_.warn_of_variation(std::string(not_a_move), token.text, line);
  }
}

bool MovetextParser::expects(int number) const {
  if (!parsed_.result_token.empty()) return false;
  return first_number_ ? number == last_number_ + 1 : number == 1 && !parsed_.headers.empty();
}

// For games that are pasted one after another with no headers.
bool MovetextParser::opens_next_game(const Token& token) const {
  if (!parsed_.result_token.empty()) return token.kind == Token::Kind::move;
  return token.text == "1." && last_number_ > 1 && written_ > 0;
}

// Numbers that run ahead of the moves and stay ahead mean a lost line, after which the rest may still be
// legal. One that is out by itself is a slip.
void MovetextParser::add_number(const Token& token, std::size_t line) {
  if (!first_number_) first_number_ = token.number - static_cast<int>(written_);
  if (token.number - *first_number_ <= static_cast<int>(written_)) {
    gap_.reset();
  } else if (!gap_ && parsed_.result_token.empty()) {
    const std::string why =
        "the numbers jump from " + std::to_string(last_number_) + ", so moves are missing";
    gap_ = error_here(ReadErrorCode::missing_moves, why, token.text, line);
  }
  last_number_ = token.number;
}

void MovetextParser::add_move(const Token& token, std::size_t line) {
  ++written_;
  has_move_ = has_move_ || token.kind == Token::Kind::move;
  if (parsed_.error) return;
  if (prose_) {
    parsed_.error = prose_;
  } else if (token.kind != Token::Kind::move) {
    fail(ReadErrorCode::unreadable_move, std::string(not_a_move), token.text, line);
  } else if (parsed_.moves.size() == max_plies) {
    fail(ReadErrorCode::too_long, "a game may have " + std::to_string(max_plies) + " moves", token.text,
         line);
  } else {
    parsed_.moves.push_back({std::string(token.text), line});
  }
}

ReadError MovetextParser::error_here(ReadErrorCode code, std::string why, std::string_view text,
                                     std::size_t line) const {
  return {code, std::move(why), ParsedGame::excerpt(text), line, parsed_.moves.size() + 1};
}

}  // namespace daeguk::records
