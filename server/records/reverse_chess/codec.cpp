#include "server/records/reverse_chess/codec.hpp"

#include <array>

#include "server/records/lines.hpp"
#include "server/records/pgn.hpp"
#include "shared-rules/reverse_chess/game.hpp"
#include "shared-rules/reverse_chess/type.hpp"

namespace daeguk::records {
namespace reverse_chess_pgn {
namespace {

namespace chess = reverse_chess;
using chess::Kind;

constexpr std::array formats{Format::pgn};
constexpr std::string_view variant_tag = "Reverse chess";
constexpr std::string_view kind_letters = " PNBRQK";  // In the order of Kind.

struct WrittenMove {
  Kind kind = Kind::none;
  std::string_view from;  // As much of the square as is given.
  std::string_view to;
  Kind promotion = Kind::none;
};

bool is_file(char c) { return c >= 'a' && c <= 'h'; }
bool is_rank(char c) { return c >= '1' && c <= '8'; }

Kind take_kind(std::string_view& text, std::string_view letters) {
  if (text.empty() || !contains(letters, text.substr(0, 1))) return Kind::none;
  const auto* letter = std::ranges::find(kind_letters, lower_case(text.front()), lower_case);
  text.remove_prefix(1);
  return static_cast<Kind>(letter - kind_letters.begin());
}

std::string_view take_square(std::string_view& text) {
  const std::string_view whole = text;
  take_while(text, is_file, 1);
  take_while(text, is_rank, 1);
  return whole.substr(0, whole.size() - text.size());
}

// As in e5, exd4, Nbd7, c1=N, e7-e5 or c2c1n, if a word ends there.
std::optional<WrittenMove> take_written_move(std::string_view& text) {
  std::string_view rest = text;
  WrittenMove move{.kind = take_kind(rest, "PNBRQK"), .from = take_square(rest)};
  const bool joined = take_any(rest, {"x", "-"});
  if (rest.size() >= 2 && is_file(rest[0]) && is_rank(rest[1])) {
    move.to = take_square(rest);
  } else if (move.from.size() == 2 && !joined) {
    move.to = std::exchange(move.from, {});
  } else {
    return std::nullopt;
  }
  take(rest, "=");
  move.promotion = take_kind(rest, "NBRQnbrq");
  take_while(rest, [](char c) { return c == '+' || c == '#' || c == '!' || c == '?'; });
  if (!ends_word(rest)) return std::nullopt;
  text = rest;
  return move;
}

Result<std::string, MoveError> read_move(const rules::Table& table, std::string_view word) {
  const auto written = take_written_move(word);
  if (!written) return MoveError{ReadErrorCode::unreadable_move, "it is not a move of reverse chess"};
  const chess::Position& position = rules::game_of<chess::Game>(table).position();
  const Kind kind = written->kind == Kind::none && written->from.size() < 2 ? Kind::pawn : written->kind;
  const chess::Square to = chess::square_at(written->to[0] - 'a', written->to[1] - '1');
  std::vector<std::string> legal;
  MoveError error{ReadErrorCode::illegal_move,
                  "no " + std::string(kind == Kind::none ? "piece" : chess::kind_names[kind]) +
                      " can go to " + to_text(to)};
  for (int index = 0; index < chess::square_count; ++index) {
    const auto from = static_cast<chess::Square>(index);
    if ((position.pieces(position.to_move()) & chess::bit(from)) == 0 ||
        !contains(to_text(from), written->from))
      continue;
    if ((kind != Kind::none && kind_of(position.at(from)) != kind) ||
        (destinations(position, from) & chess::bit(to)) == 0)
      continue;
    auto move = table.check(to_text(chess::Move{from, to, written->promotion}));
    move ? legal.push_back(std::move(*move)) : void(error.why = move.error().why);
  }
  if (legal.size() > 1)
    return MoveError{ReadErrorCode::ambiguous_move,
                     "more than one " + std::string(chess::kind_names[kind]) + " can go to " + to_text(to)};
  if (legal.empty()) return error;
  return std::move(legal.front());
}

// As much of the origin as tells the piece from the others of its kind that could go there.
std::string origin_of(const chess::Position& position, chess::Move move) {
  std::vector<std::string> rivals;
  for (const chess::Move other : legal_moves(position)) {
    if (other.to == move.to && other.from != move.from && position.at(other.from) == position.at(move.from))
      rivals.push_back(to_text(other.from));
  }
  return origin_among(to_text(move.from), rivals);
}

std::string spell(rules::Table& table, const std::string& text) {
  const auto& game = rules::game_of<chess::Game>(table);
  const chess::Position before = game.position();
  play_or_throw(table, text);
  const chess::Move move = *chess::parse_move(text);
  const auto letter = [](Kind kind) { return kind_letters[static_cast<std::size_t>(kind)]; };
  const Kind kind = kind_of(before.at(move.from));
  const bool captures = before.at(move.to) != chess::Piece::none;
  std::string word =
      kind == Kind::pawn ? text.substr(0, captures ? 1 : 0) : letter(kind) + origin_of(before, move);
  word.append(captures ? "x" : "").append(to_text(move.to));
  if (move.promotion != Kind::none) (word += '=') += letter(move.promotion);
  if (game.in_check()) word += game.legal_moves().empty() ? '#' : '+';
  return word;
}

void read(const ParsedGame& parsed, Record& record) {
  const std::string fen = parsed.value("FEN");
  const auto table = chess::game_type.open({.position = fen.empty() ? chess::starting_fen : fen});
  if (!table) {
    record.error = parsed.error_in("FEN", ReadErrorCode::bad_position, table.error().why);
    return;
  }
  record.rules = chess::game_type.rule_sets.front();
  record.position = (*table)->position();
  read_main_line(parsed, **table, read_move, record);
  read_variations(parsed, read_move, record);
}

std::optional<std::string> write(const Record& record, Format /*format*/) {
  const chess::Setup start = *chess::parse_fen(record.position);
  return write_pgn(record,
                   {.tags = {{"Variant", std::string(variant_tag)}, {"FEN", record.position}, {"SetUp", "1"}},
                    .lines = spell_lines(record, spell),
                    .first_number = start.counters.move_number,
                    .black_starts = start.to_move == chess::black,
                    .white = chess::white});
}

}  // namespace
}  // namespace reverse_chess_pgn

constinit const Codec reverse_chess_codec{
    .game = "reverse-chess",
    .formats = reverse_chess_pgn::formats,
    .move_length = [](std::string_view text) -> std::size_t {
      std::string_view rest = text;
      return reverse_chess_pgn::take_written_move(rest) ? text.size() - rest.size() : 0;
    },
    .white = reverse_chess::white,
    .has_variant =
        [](std::string_view variant) { return equals_ignoring_case(bare_name(variant), "reversechess"); },
    .read = reverse_chess_pgn::read,
    .write = reverse_chess_pgn::write,
};

}  // namespace daeguk::records
