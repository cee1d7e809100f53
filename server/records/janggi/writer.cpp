#include "server/records/janggi/writer.hpp"

#include "server/records/gib_keys.hpp"
#include "server/records/janggi/gib_headers.hpp"
#include "server/records/lines.hpp"
#include "server/records/movetext_writer.hpp"
#include "server/records/pgn.hpp"
#include "shared-rules/janggi/game.hpp"
#include "shared-rules/janggi/setups.hpp"

namespace daeguk::records {
namespace {

using namespace janggi;

constexpr LineLimits gib_lines{.words = 6, .bytes = std::string::npos};

// Fairy-Stockfish's letters in moves. Those of its FEN differ for the elephant and the horse.
constexpr ByKind<char> san_letters{{' ', 'P', 'A', 'E', 'H', 'C', 'R', 'K'}};

// `format_move` is given the position before a move, the move, and the game after it.
MoveSpeller speller(std::string (*format_move)(const Position&, Move, const Game&)) {
  return [format_move](rules::Table& table, const std::string& text) {
    const Game& game = rules::game_of<Game>(table);
    const Position before = game.position();
    play_or_throw(table, text);
    return format_move(before, game.history().back().move, game);
  };
}

std::string gib_point(Square square) {
  return {static_cast<char>('0' + (rank_count - rank_of(square)) % 10),
          static_cast<char>('1' + file_of(square))};
}

std::string gib_move(const Position& before, Move move, const Game& after) {
  std::string word = std::to_string(after.moves_made()) + ". ";
  if (move.is_pass()) return word += "한수쉼";
  const auto name_at = [&](Square square) {
    return hangul_name(side_of(before.at(square)), kind_of(before.at(square)));
  };
  word.append(gib_point(move.from)).append(name_at(move.from)).append(gib_point(move.to));
  return word.append(name_at(move.to)).append(after.in_check() ? "장군" : "");
}

std::string origin_in_san(const Position& position, RuleSet rule_set, Move move) {
  std::vector<std::string> rivals;
  for (const Square square : position.pieces(position.to_move(), kind_of(position.at(move.from)))) {
    if (square != move.from && is_legal(position, rule_set, {square, move.to}))
      rivals.push_back(to_text(square));
  }
  return origin_among(to_text(move.from), rivals);
}

// Fairy-Stockfish's nearest variant. It has no `no-facing`, and reads such a game as one in which the kings
// may face.
struct Variant {
  std::string_view tag;
  RuleSet read_as;
};

Variant variant_of(RuleSet rule_set) {
  if (rule_set == RuleSet::modern || rule_set == RuleSet::association)
    return {"Janggimodern", RuleSet::modern};
  if (rule_set == RuleSet::traditional) return {"Janggitraditional", RuleSet::traditional};
  return {"Janggi", RuleSet::standard};
}

// A pass comes out as the king's move to its own point, as in Fairy-Stockfish.
std::string san_move(const Position& before, Move move, const Game& after) {
  const RuleSet rule_set = variant_of(after.rule_set()).read_as;
  std::string word = san_letters[kind_of(before.at(move.from))] + origin_in_san(before, rule_set, move);
  if (!move.is_pass() && before.at(move.to) != Piece::none) word += 'x';
  word += to_text(move.to);
  const RuleSet reply_rules = after.rule_set() == RuleSet::no_facing ? rule_set : after.move_rules();
  if (after.in_check()) word += legal_moves(after.position(), reply_rules).empty() ? '#' : '+';
  return word;
}

bool has_usual_rules(const Record& record) { return record.rules == rule_set_names.front(); }

// The headers are in the order of the files that people have.
std::string write_gib(const Record& record) {
  const std::vector<std::string> moves = std::move(spell_lines(record, speller(gib_move)).front());
  const Setup start = *parse_fen(record.position);
  const auto setups = setups_of(start);
  std::string out;
  write_tag(out, gib_key::event, record.event);
  write_tag(out, gib_key::round, record.round);
  write_tag(out, gib_key::date, record.date);
  write_tag(out, gib_key::site, record.site);
  for (const Side side : both_sides) write_tag(out, gib_key::player[side], record.players[side]);
  for (const Side side : both_sides) {
    if (setups) write_tag(out, gib_key::setup[side], setup_name((*setups)[side], side));
  }
  write_tag(out, gib_key::clock, record.clock);
  write_tag(out, gib_key::length, std::to_string(moves.size()));
  write_tag(out, gib_key::result, record.result ? gib_result_text(*record.result) : "");
  if (!setups) write_tag(out, gib_key::board, board_text(start));
  // 판 has no place for FEN's counters.
  if (to_fen({start.board, start.to_move, {}}) != to_fen(start)) write_tag(out, "FEN", record.position);
  if (!has_usual_rules(record)) write_tag(out, gib_key::rules, record.rules);
  out += '\n';
  write_movetext(out, moves, record.comments, gib_lines);
  return out;
}

std::string write_janggi_pgn(const Record& record) {
  PgnBody body{.lines = spell_lines(record, speller(san_move))};
  const Setup start = *parse_fen(record.position);
  body.first_number = start.counters.move_number;
  body.black_starts = start.to_move == han;
  const RuleSet rule_set = Game::open({.rules = record.rules})->rule_set();
  const Variant variant = variant_of(rule_set);
  body.tags = {{"Variant", std::string(variant.tag)}, {"FEN", record.position}, {"SetUp", "1"}};
  if (variant.read_as != rule_set) body.tags.emplace_back("Rules", record.rules);
  return write_pgn(record, body);
}

}  // namespace

std::optional<std::string> write_janggi(const Record& record, Format format) {
  return format == Format::gib ? write_gib(record) : write_janggi_pgn(record);
}

}  // namespace daeguk::records
