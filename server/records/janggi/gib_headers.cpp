#include "server/records/janggi/gib_headers.hpp"

#include <array>

#include "server/core/text.hpp"
#include "server/records/janggi/move_parser.hpp"
#include "server/records/text/string_parsing.hpp"
#include "server/records/text/unicode.hpp"
#include "shared-rules/janggi/setups.hpp"

namespace daeguk::records {
namespace {

using namespace janggi;

constexpr BySide<std::string_view> side_words{{"초", "한"}};
constexpr BySide<ByKind<std::string_view>> board_names{
    {{{{"", "졸", "사", "상", "마", "포", "차", "장"}}, {{"", "兵", "士", "象", "馬", "包", "車", "將"}}}}};

struct ResultPhrase {
  std::string_view reason;
  std::string_view keyword;  // Whatever holds this has that reason, unless it holds an earlier row's.
  std::string_view win;      // What follows the winner.
};

constexpr auto result_phrases = std::to_array<ResultPhrase>({
    {"bikjang", "빅", " 점수승(빅장)"},
    {"bare-king", "외궁", " 점수승(외궁)"},
    {"double-pass", "쉼", " 점수승(연속 한수쉼)"},
    {"move-limit", "수 제한", " 점수승(수 제한)"},
    {"repetition", "반복", "승(반복)"},
    {"checkmate", "외통", "승(외통수)"},
    {"checkmate", "장군", ""},
    {"no-show", "부전", " 부전승"},
    {"resign", "기권", " 기권승"},
    {"resign", "불계", ""},
    {"timeout", "시간", " 시간승"},
    {"abandoned", "접속", " 접속 끊김승"},
    {"points", "점", " 점수승"},
    {"agreement", "동의", "승(동의)"},
    {"agreement", "합의", ""},
});

std::optional<Side> take_side_word(std::string_view& text) {
  if (text.starts_with("초과")) return std::nullopt;  // As in 시간 초과, out of time.
  if (take_any(text, {"초", "楚"})) return cho;
  if (take_any(text, {"한", "漢"})) return han;
  return std::nullopt;
}

// The side last named before the word for winning or losing. 완 is enough, since 승 is often mistyped after
// it.
std::optional<Side> winner_in(std::string_view text) {
  std::optional<Side> named;
  for (bool word_opens = true; !text.empty();) {
    if (const auto side = word_opens ? take_side_word(text) : std::nullopt) named = side;
    if (take_any(text, {"완패", "패", "敗"})) return named ? std::optional(other(*named)) : std::nullopt;
    if (take_any(text, {"승", "勝", "완"})) return named;
    if (text.empty()) break;
    const Utf8Char next = first_character(text);
    word_opens = next.length == 1;
    text.remove_prefix(next.length);
  }
  return std::nullopt;
}

std::optional<rules::Objection> read_row(std::string_view row, int rank, BySquare<Piece>& board) {
  const auto error = [&](const char* what) {
    return rules::Objection{"rank " + std::to_string(rank + 1) + what};
  };
  for (int file = 0; !row.empty();) {
    const char32_t first = first_character(row).code;
    const int gap = parse_digits(take_while(row, is_digit, 1));
    const Kind kind = gap > 0 ? Kind::none : take_piece_name(row);
    if (gap == 0 && kind == Kind::none)
      return error(" has a character that is neither a piece nor a count from 1 to 9");
    if (file + std::max(gap, 1) > file_count) return error(" has more than 9 points");
    const bool hangul = first >= U'가' && first <= U'힣';
    if (gap == 0) board[square_at(file, rank)] = piece_of(hangul ? cho : han, kind);
    file += std::max(gap, 1);
  }
  return std::nullopt;
}

}  // namespace

std::string_view hangul_name(Side side, Kind kind) {
  return side == han && kind == Kind::soldier ? "병" : board_names[cho][kind];
}

std::optional<std::string_view> setup_code(std::string_view name, Side side) {
  std::string code;
  for (Kind kind{}; (kind = take_piece_name(name)) == Kind::horse || kind == Kind::elephant;) {
    code += kind == Kind::horse ? 'n' : 'b';
    take_while(name, [](char c) { return is_blank(c) || c == '-'; });
  }
  if (side == han) std::ranges::reverse(code);
  const auto* found = std::ranges::find(setup_codes, code);
  return found != setup_codes.end() ? std::optional(*found) : std::nullopt;
}

std::string setup_name(std::string_view code, Side side) {
  std::string name;
  for (const char letter : code) name.insert(side == cho ? name.size() : 0, letter == 'n' ? "마" : "상");
  return name;
}

Result<Setup, rules::Objection> read_board(std::string_view text) {
  std::string_view rows = take_while(text, [](char c) { return !is_blank(c); });
  if (std::ranges::count(rows, '/') != rank_count - 1) {
    return rules::Objection{"a position starts with 10 ranks, separated by /"};
  }
  Setup setup;
  for (int rank = 0; rank < rank_count; ++rank) {
    const Cut parts = cut(rows, '/');
    if (auto error = read_row(parts.before, rank, setup.board)) return *std::move(error);
    rows = parts.after.value_or("");
  }
  text = trimmed(text);
  const auto side = text.empty() ? cho : take_side_word(text);
  if (!side) return rules::Objection{"the side to move is 초 or 한"};
  setup.to_move = *side;
  return setup;
}

std::string board_text(const Setup& setup) {
  std::string text;
  for (int rank = 0; rank < rank_count; ++rank) {
    if (rank > 0) text += '/';
    for (int file = 0, gap = 0; file < file_count; ++file) {
      const Piece piece = setup.board[square_at(file, rank)];
      if (piece == Piece::none) {
        ++gap;
        continue;
      }
      if (gap > 0) text += std::to_string(std::exchange(gap, 0));
      text += board_names[side_of(piece)][kind_of(piece)];
    }
  }
  return text.append(" ").append(side_words[setup.to_move]).append(" 접장기");
}

std::optional<GameResult> read_gib_result(std::string_view text) {
  const bool drawn = contains(text, "무승부") || contains(text, "비김") || text == "빅";
  GameResult result{.winner = drawn ? std::nullopt : winner_in(text)};
  if (!drawn && !result.winner) return std::nullopt;
  const auto* phrase = std::ranges::find_if(
      result_phrases, [&](const ResultPhrase& each) { return contains(text, each.keyword); });
  if (phrase != result_phrases.end()) result.reason = phrase->reason;
  result.repeated_on_points = result.winner && result.reason == "repetition" && contains(text, "점수");
  return result;
}

std::string gib_result_text(const GameResult& result) {
  const auto* phrase = std::ranges::find(result_phrases, result.reason, &ResultPhrase::reason);
  const bool known = phrase != result_phrases.end();
  if (result.winner && result.repeated_on_points)
    return std::string(side_words[*result.winner]) + " 점수승(반복)";
  if (result.winner) return std::string(side_words[*result.winner]).append(known ? phrase->win : " 완승");
  if (!known) return "무승부";
  return "무승부(" + std::string(phrase->reason == "bikjang" ? "빅장" : phrase->keyword) + ')';
}

}  // namespace daeguk::records
