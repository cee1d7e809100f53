#include "server/records/game_parser.hpp"

#include <utility>

namespace daeguk::records {
namespace {

bool opens_tag(std::string_view text) { return take_tag(text).has_value(); }

struct CommentEnd {
  std::size_t at;
  bool closed;
};

// A comment that was left open must not swallow the games after it. It may quote a header, though: it is
// taken to have been left open only if, past a header, the file ends or another comment opens before it
// closes.
CommentEnd find_comment_end(std::string_view text) {
  std::optional<std::size_t> first_header;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    const char c = rest.front();
    if (c == '}') return {at, true};
    if (c == '{' && first_header) break;
    rest.remove_prefix(1);
    if (c != '\n') continue;
    take_while(rest, is_blank);
    if (take_tag(rest) && !first_header) first_header = at;
  }
  return {first_header.value_or(text.size()), false};
}

// Up to the line's end, a comment or a tag. `text` opens with none of them. If there are more than `most`
// bytes of them, they end between two words.
std::string_view take_words(std::string_view& text, std::size_t most) {
  const auto stops = [&](std::size_t at) {
    const char c = text[at];
    return c == '\n' || c == '{' || c == ';' || (c == '[' && opens_tag(text.substr(at)));
  };
  std::size_t length = 1;
  while (length < text.size() && !stops(length) && (length < most || text[length] != ' ')) ++length;
  const std::string_view words = text.substr(0, length);
  text.remove_prefix(length);
  return words;
}

}  // namespace

void GameParser::feed(std::string_view text, bool last) {
  has_all_ = last;
  if (text.empty()) return;
  text_.erase(0, text_.size() - rest_.size());
  rest_ = text_.append(text);
}

std::optional<ParsedGame> GameParser::next() {
  while (has_all_ ? movetext_ || !at_end() : rest_.size() >= lookahead) {
    game_opens_ = !movetext_;
    if (!movetext_) movetext_.emplace(parsed_, move_length_);
    if (!at_end() && parse_next()) continue;
    movetext_->finish();
    const bool is_game = !parsed_.headers.empty() || movetext_->has_move();
    movetext_.reset();
    ParsedGame parsed = std::exchange(parsed_, {});
    if (is_game) return parsed;
  }
  return std::nullopt;
}

bool GameParser::parse_next() {
  if (!pending_movetext_.empty()) {
    movetext_->read(pending_movetext_, line_);
    return pending_movetext_.empty();
  }
  if (take(rest_, "\n")) {
    ++line_;
    line_opens_ = true;
    line_is_movetext_ = false;
    return true;
  }
  const auto rest_of_line = [&] { return take_while(rest_, [](char c) { return c != '\n'; }); };
  if (std::string_view after = rest_; const auto tag = take_tag(after)) {
    if (!parse_tag(*tag)) return false;
    rest_ = after;
  } else if (take(rest_, "{")) {
    parse_comment();
  } else if (take(rest_, ";")) {
    movetext_->comment(rest_of_line(), line_);
  } else if (line_opens_ && take(rest_, "%")) {  // PGN's escape, for what programs tell each other.
    rest_of_line();
  } else {
    parse_words();
  }
  line_opens_ = false;
  return true;
}

bool GameParser::parse_tag(const Tag& tag) {
  if (movetext_->begun() || parsed_.find(tag.key) != nullptr) return false;
  // What came before the first header was a title, and has no bearing on the game.
  if (parsed_.headers.empty() && !game_opens_) return false;
  if (parsed_.headers.size() < max_tags) {
    parsed_.add_header(tag, line_);
  } else {
    movetext_->fail(ReadErrorCode::too_long, "a game may have " + std::to_string(max_tags) + " headers",
                    tag.key, line_);
  }
  return true;
}

void GameParser::parse_comment() {
  const CommentEnd end = find_comment_end(rest_);
  const std::string_view raw = rest_.substr(0, end.at);
  // One that outruns the lookahead may be closed, but is too long in any case.
  const bool outruns = !has_all_ && end.at == rest_.size();
  if (end.closed || outruns) movetext_->comment(raw, line_);
  if (!end.closed) movetext_->fail(ReadErrorCode::unclosed, "the comment is never closed", "{", line_);
  line_ += static_cast<std::size_t>(std::ranges::count(raw, '\n'));
  rest_.remove_prefix(end.at + (end.closed ? 1 : 0));
}

void GameParser::parse_words() {
  std::string ascii_forms;
  words_ = with_ascii_forms(take_words(rest_, lookahead / 2), ascii_forms);
  line_is_movetext_ = line_is_movetext_ || movetext_->is_movetext(words_);
  if (line_is_movetext_) {
    pending_movetext_ = words_;
  } else {
    movetext_->skip(words_, line_);
  }
}

}  // namespace daeguk::records
