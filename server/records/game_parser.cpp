#include "server/records/game_parser.hpp"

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

// Up to the line's end, a comment or a tag. `text` opens with none of them.
std::string_view take_words(std::string_view& text) {
  const auto stops = [&](std::size_t at) {
    const char c = text[at];
    return c == '\n' || c == '{' || c == ';' || (c == '[' && opens_tag(text.substr(at)));
  };
  std::size_t length = 1;
  while (length < text.size() && !stops(length)) ++length;
  const std::string_view words = text.substr(0, length);
  text.remove_prefix(length);
  return words;
}

}  // namespace

std::optional<ParsedGame> GameParser::next() {
  while (!at_end()) {
    ParsedGame parsed;
    MovetextParser movetext(parsed, move_length_);
    game_opens_ = true;
    while (!at_end() && parse_next(parsed, movetext)) game_opens_ = false;
    movetext.finish();
    if (!parsed.headers.empty() || movetext.has_move()) return parsed;
  }
  return std::nullopt;
}

bool GameParser::parse_next(ParsedGame& parsed, MovetextParser& movetext) {
  if (!pending_movetext_.empty()) {
    movetext.read(pending_movetext_, line_);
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
    if (!parse_tag(parsed, movetext, *tag)) return false;
    rest_ = after;
  } else if (take(rest_, "{")) {
    parse_comment(movetext);
  } else if (take(rest_, ";")) {
    movetext.comment(rest_of_line());
  } else if (line_opens_ && take(rest_, "%")) {  // PGN's escape, for what programs tell each other.
    rest_of_line();
  } else {
    parse_words(movetext);
  }
  line_opens_ = false;
  return true;
}

bool GameParser::parse_tag(ParsedGame& parsed, MovetextParser& movetext, const Tag& tag) const {
  if (movetext.begun() || parsed.find(tag.key) != nullptr) return false;
  // What came before the first header was a title, and has no bearing on the game.
  if (parsed.headers.empty() && !game_opens_) return false;
  if (parsed.headers.size() < max_tags) {
    parsed.headers.push_back({tag, line_});
  } else {
    movetext.fail(ReadErrorCode::too_long, "a game may have " + std::to_string(max_tags) + " headers",
                  tag.key, line_);
  }
  return true;
}

void GameParser::parse_comment(MovetextParser& movetext) {
  const CommentEnd end = find_comment_end(rest_);
  const std::string_view raw = rest_.substr(0, end.at);
  end.closed ? movetext.comment(raw)
             : movetext.fail(ReadErrorCode::unclosed, "the comment is never closed", "{", line_);
  line_ += static_cast<std::size_t>(std::ranges::count(raw, '\n'));
  rest_.remove_prefix(end.at + (end.closed ? 1 : 0));
}

void GameParser::parse_words(MovetextParser& movetext) {
  const std::string_view words = with_ascii_forms(take_words(rest_), ascii_forms_);
  line_is_movetext_ = line_is_movetext_ || movetext.is_movetext(words);
  if (line_is_movetext_) {
    pending_movetext_ = words;
  } else {
    movetext.skip(words, line_);
  }
}

}  // namespace daeguk::records
