#include "server/records/janggi/replay.hpp"

#include <span>
#include <vector>

#include "server/records/janggi/move_parser.hpp"
#include "server/records/lines.hpp"
#include "shared-rules/janggi/game.hpp"
#include "shared-rules/janggi/objections.hpp"
#include "shared-rules/janggi/setups.hpp"

namespace daeguk::records {
namespace {

using namespace janggi;

// Either may be missing from a move's origin.
struct PartialSquare {
  std::optional<int> file;
  std::optional<int> rank;

  bool on_board() const {
    return file.value_or(0) >= 0 && file.value_or(0) < file_count && rank.value_or(0) >= 0 &&
           rank.value_or(0) < rank_count;
  }
  bool admits(Square square) const {
    return file.value_or(file_of(square)) == file_of(square) &&
           rank.value_or(rank_of(square)) == rank_of(square);
  }
};

PartialSquare partial_square_of(const ParsedSquare& written, bool lettered, Coordinates coordinates) {
  if (!written.number) return {written.file, std::nullopt};
  const int number = static_cast<std::uint8_t>(*written.number);
  if (lettered) return {written.file, number - coordinates.first_rank};
  if (coordinates.old) return {(number - 1) / 10, (number - 1) % 10};
  return {written.digits == 2 ? number % 10 - 1 : -1, (rank_count - number / 10) % rank_count};
}

std::string name_of(Kind kind) { return std::string(kind_names[kind]); }

Result<Move, MoveError> checked_move(const Position& position, RuleSet rule_set, Move move) {
  if (is_legal(position, rule_set, move)) return move;
  auto objection = why_impossible(position, move);
  if (!objection) objection = why_illegal(position, rule_set, move);
  return MoveError{ReadErrorCode::illegal_move, std::move(objection->why)};
}

// The one piece of that kind that can go there. A king that goes to its own point passes.
Result<Move, MoveError> disambiguate(const Position& position, RuleSet rule_set, Kind kind,
                                     PartialSquare from, Square to) {
  Bitboard named;
  Bitboard reaching;
  Bitboard able;
  for (const Square square : position.pieces(position.to_move(), kind)) {
    if (!from.admits(square)) continue;
    named |= Bitboard::of(square);
    if (reach(position, square).has(to)) reaching |= Bitboard::of(square);
    if (is_legal(position, rule_set, {square, to})) able |= Bitboard::of(square);
  }
  if (able.several()) {
    return MoveError{ReadErrorCode::ambiguous_move,
                     "more than one " + name_of(kind) + " can go to " + to_text(to)};
  }
  for (const Bitboard likeliest : {able, reaching, named}) {
    if (likeliest && !likeliest.several()) return checked_move(position, rule_set, {likeliest.first(), to});
  }
  return MoveError{ReadErrorCode::illegal_move, "no " + name_of(kind) + " can go to " + to_text(to)};
}

Result<Move, MoveError> move_of(const ParsedMove& parsed_move, const Position& position, RuleSet rule_set,
                                Coordinates coordinates) {
  const Square king = position.king(position.to_move());
  if (parsed_move.pass) return checked_move(position, rule_set, {king, king});
  const bool lettered = parsed_move.to.file.has_value();
  const PartialSquare from = partial_square_of(parsed_move.from, lettered, coordinates);
  const PartialSquare to = partial_square_of(parsed_move.to, lettered, coordinates);
  if (!from.on_board() || !to.on_board())
    return MoveError{ReadErrorCode::unreadable_move, "it names a point off the board"};
  const Square target = square_at(*to.file, *to.rank);
  if (!from.file || !from.rank) return disambiguate(position, rule_set, parsed_move.kind, from, target);

  const Square origin = square_at(*from.file, *from.rank);
  const Kind there = kind_of(position.at(origin));
  if (there != Kind::none && parsed_move.kind != Kind::none && there != parsed_move.kind) {
    return MoveError{ReadErrorCode::wrong_piece, "the piece on " + to_text(origin) + " is the " +
                                                     name_of(there) + ", not the " +
                                                     name_of(parsed_move.kind)};
  }
  return checked_move(position, rule_set, {origin, target});
}

// How far the moves go under one interpretation.
struct Replay {
  Interpretation interpretation;
  Setup start;
  std::vector<Move> moves;
  std::optional<MoveError> move_error;
};

// None if the interpretation's rule set forbids its position.
std::optional<Replay> try_replay(std::span<const ParsedMove> parsed_moves,
                                 const Interpretation& interpretation) {
  Replay outcome{interpretation, interpretation.position.empty() ? *starting_setup(interpretation.setups, {})
                                                                 : *parse_fen(interpretation.position)};
  auto position = Position::from(outcome.start, interpretation.rule_set);
  if (!position) return std::nullopt;
  RuleSet move_rules = interpretation.rule_set;
  for (const ParsedMove& parsed_move : parsed_moves) {
    const auto move = move_of(parsed_move, *position, move_rules, interpretation.coordinates);
    if (!move) {
      outcome.move_error = move.error();
      break;
    }
    move_rules = rule_set_for_reply(*position, *move, interpretation.rule_set);
    position->play(*move);
    outcome.moves.push_back(*move);
  }
  return outcome;
}

// The interpretations that differ from `current` in one thing that `given` leaves open.
std::vector<Interpretation> alternatives(const Interpretation& current, const Interpretation& given) {
  std::vector<Interpretation> found;
  const auto add = [&]() -> Interpretation& { return found.emplace_back(current); };
  for (const RuleSet rule_set : {RuleSet::standard, RuleSet::modern}) {
    if (rule_set != current.rule_set) add().rule_set = rule_set;
  }
  add().coordinates.first_rank = 1 - current.coordinates.first_rank;
  add().coordinates.old = !current.coordinates.old;
  for (const Side side : both_sides) {
    if (!given.position.empty() || !given.setups[side].empty()) continue;
    for (const std::string_view code : setup_codes) add().setups[side] = code;
  }
  return found;
}

// A change is kept only if more moves then make sense, so a corrupt game is reported where it really breaks.
Replay best_replay(std::span<const ParsedMove> parsed_moves, const Interpretation& given) {
  auto best = try_replay(parsed_moves, given);
  if (!best) {
    Interpretation laxer = given;
    laxer.rule_set = RuleSet::standard;
    best = try_replay(parsed_moves, laxer);
  }
  for (bool improved = true; improved && best->move_error;) {
    improved = false;
    for (const Interpretation& interpretation : alternatives(best->interpretation, given)) {
      auto other = try_replay(parsed_moves, interpretation);
      if (!other || other->moves.size() <= best->moves.size()) continue;
      best = std::move(other);
      improved = true;
    }
  }
  return *std::move(best);
}

MoveError not_janggi() { return {ReadErrorCode::unreadable_move, "it is not a move of janggi"}; }

MoveReader reader_with(Coordinates coordinates) {
  return [coordinates](const rules::Table& table, std::string_view word) -> Result<std::string, MoveError> {
    const Game& game = rules::game_of<Game>(table);
    const auto parsed_move = take_move(word);
    const auto move =
        parsed_move ? move_of(*parsed_move, game.position(), game.move_rules(), coordinates) : not_janggi();
    if (!move) return move.error();
    return to_text(*move);
  };
}

}  // namespace

void replay(const ParsedGame& parsed, const Interpretation& interpretation, Record& record) {
  std::vector<ParsedMove> parsed_moves;
  parsed_moves.reserve(parsed.moves.size());
  for (const ParsedGame::Move& written : parsed.moves) {
    std::string_view text = written.text;
    const auto parsed_move = take_move(text);
    if (!parsed_move) break;  // It is another game's.
    parsed_moves.push_back(*parsed_move);
  }
  const Replay best = best_replay(parsed_moves, interpretation);
  record.rules = rule_set_names[static_cast<std::size_t>(best.interpretation.rule_set)];
  record.position = to_fen(best.start);
  record.moves.reserve(best.moves.size());
  for (const Move move : best.moves) record.moves.push_back(to_text(move));
  read_variations(parsed, reader_with(best.interpretation.coordinates), record);
  if (best.moves.size() == parsed.moves.size()) return;
  const ParsedGame::Move& bad = parsed.moves[best.moves.size()];
  const MoveError move_error = best.move_error.value_or(not_janggi());
  record.error = ReadError{move_error.code, move_error.why, bad.text, bad.line, best.moves.size() + 1};
}

}  // namespace daeguk::records
