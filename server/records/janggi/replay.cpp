#include "server/records/janggi/replay.hpp"

#include <span>
#include <vector>

#include "server/records/janggi/move_parser.hpp"
#include "shared-rules/janggi/game.hpp"
#include "shared-rules/janggi/objections.hpp"
#include "shared-rules/janggi/setups.hpp"

namespace daeguk::records {
namespace {

using namespace janggi;

struct Slip {
  Cause cause;
  std::string why;
};

// Either may be missing from a move's origin.
struct Point {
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

Point point_of(const Place& place, bool lettered, Coordinates coordinates) {
  if (!place.number) return {place.file, std::nullopt};
  const int number = static_cast<std::uint8_t>(*place.number);
  if (lettered) return {place.file, number - coordinates.first_rank};
  if (coordinates.old) return {(number - 1) / 10, (number - 1) % 10};
  return {place.digits == 2 ? number % 10 - 1 : -1, (rank_count - number / 10) % rank_count};
}

std::string name_of(Kind kind) { return std::string(kind_names[kind]); }

Result<Move, Slip> judged(const Position& position, RuleSet rule_set, Move move) {
  if (is_legal(position, rule_set, move)) return move;
  auto objection = why_impossible(position, move);
  if (!objection) objection = why_illegal(position, rule_set, move);
  return Slip{Cause::illegal_move, std::move(objection->why)};
}

// The one piece of that kind that can go there. A king that goes to its own point passes.
Result<Move, Slip> sole_move(const Position& position, RuleSet rule_set, Kind kind, Point from, Square to) {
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
    return Slip{Cause::ambiguous_move, "more than one " + name_of(kind) + " can go to " + to_text(to)};
  }
  for (const Bitboard likeliest : {able, reaching, named}) {
    if (likeliest && !likeliest.several()) return judged(position, rule_set, {likeliest.first(), to});
  }
  return Slip{Cause::illegal_move, "no " + name_of(kind) + " can go to " + to_text(to)};
}

Result<Move, Slip> move_of(const Spelling& spelling, const Position& position, const Premise& premise) {
  const Square king = position.king(position.to_move());
  if (spelling.pass) return judged(position, premise.rule_set, {king, king});
  const bool lettered = spelling.to.file.has_value();
  const Point from = point_of(spelling.from, lettered, premise.coordinates);
  const Point to = point_of(spelling.to, lettered, premise.coordinates);
  if (!from.on_board() || !to.on_board())
    return Slip{Cause::unreadable_move, "it names a point off the board"};
  const Square target = square_at(*to.file, *to.rank);
  if (!from.file || !from.rank) return sole_move(position, premise.rule_set, spelling.kind, from, target);

  const Square origin = square_at(*from.file, *from.rank);
  const Kind there = kind_of(position.at(origin));
  if (there != Kind::none && spelling.kind != Kind::none && there != spelling.kind) {
    return Slip{Cause::wrong_piece, "the piece on " + to_text(origin) + " is the " + name_of(there) +
                                        ", not the " + name_of(spelling.kind)};
  }
  return judged(position, premise.rule_set, {origin, target});
}

// How far the moves go on one premise.
struct Attempt {
  Premise premise;
  Setup start;
  std::vector<Move> moves;
  std::optional<Slip> slip;
};

// None if the premise's rule set forbids its position.
std::optional<Attempt> attempt(std::span<const Spelling> spellings, const Premise& premise) {
  Attempt result{
      premise, premise.position.empty() ? *starting_setup(premise.setups, {}) : *parse_fen(premise.position)};
  auto position = Position::from(result.start, premise.rule_set);
  if (!position) return std::nullopt;
  for (const Spelling& spelling : spellings) {
    const auto move = move_of(spelling, *position, premise);
    if (!move) {
      result.slip = move.error();
      break;
    }
    position->play(*move);
    result.moves.push_back(*move);
  }
  return result;
}

// The premises that differ from `current` in one thing that `given` leaves open.
std::vector<Premise> neighbours(const Premise& current, const Premise& given) {
  std::vector<Premise> found;
  const auto add = [&]() -> Premise& { return found.emplace_back(current); };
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
Attempt best_attempt(std::span<const Spelling> spellings, const Premise& given) {
  auto best = attempt(spellings, given);
  if (!best) {
    Premise laxer = given;
    laxer.rule_set = RuleSet::standard;
    best = attempt(spellings, laxer);
  }
  for (bool improved = true; improved && best->slip;) {
    improved = false;
    for (const Premise& premise : neighbours(best->premise, given)) {
      auto other = attempt(spellings, premise);
      if (!other || other->moves.size() <= best->moves.size()) continue;
      best = std::move(other);
      improved = true;
    }
  }
  return *std::move(best);
}

}  // namespace

void replay(const Sheet& sheet, const Premise& premise, Record& record) {
  std::vector<Spelling> spellings;
  spellings.reserve(sheet.moves.size());
  for (const Sheet::Move& written : sheet.moves) {
    std::string_view text = written.text;
    const auto spelling = take_spelling(text);
    if (!spelling) break;  // It is another game's.
    spellings.push_back(*spelling);
  }
  const Attempt best = best_attempt(spellings, premise);
  record.rules = rule_set_names[static_cast<std::size_t>(best.premise.rule_set)];
  record.position = to_fen(best.start);
  record.moves.reserve(best.moves.size());
  for (const Move move : best.moves) record.moves.push_back(to_text(move));
  if (best.moves.size() == sheet.moves.size()) return;
  const Sheet::Move& bad = sheet.moves[best.moves.size()];
  const Slip slip = best.slip.value_or(Slip{Cause::unreadable_move, "it is not a move of janggi"});
  record.fault = Fault{slip.cause, slip.why, bad.text, bad.line, best.moves.size() + 1};
}

}  // namespace daeguk::records
