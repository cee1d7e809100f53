#include "engine/janggi/mate/solver.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "engine/janggi/mate/defence_ordering.hpp"
#include "engine/search/limits.hpp"

namespace daeguk::engine::janggi {
namespace {

// Each search here asks "is there a mate within n moves?". It answers `mates`, or else for how many moves the
// defence is proved to hold. That is at least n, and often more: a line that runs out of checks holds for
// ever, and is not searched again when n grows.
constexpr int mates = -1;
constexpr int forever = 100;
static_assert(forever > MateProblem::longest && 2 * MateProblem::longest < max_ply);

// A line stops where a perpetual check first repeats a position, which is before the rules step in.
constexpr rules::Outcome perpetual_check{.reason = "repetition"};

class MateSearch {
 public:
  MateSearch(Game game, bool checks_only, SearchLimits& limits)
      : game_(std::move(game)), checks_only_(checks_only), limits_(limits) {}

  // Iterative deepening, so the first mate is a shortest one.
  MateSolution solve(int within) {
    MateSolution solution;
    while (solution.none_within < within) {
      const Proof proof = attack(solution.none_within + 1);
      if (proof.holds == mates) solution.line = principal_variation(solution.none_within + 1);
      if (limits_.reached()) return {.none_within = solution.none_within};
      if (proof.holds == mates) break;
      solution.none_within = std::min(proof.holds, within);
    }
    solution.complete = true;
    if (!solution.line.empty()) solution.ending = game_.outcome().value_or(perpetual_check).reason;
    return solution;
  }

 private:
  struct Proof {
    int holds = 0;
    Move move{};  // One that mates, or that did when there were more moves to do it in.
  };

  struct Entry {
    std::uint64_t key;
    Move move;
    std::uint8_t holds;
  };

  // An OR node: the mating side is to move. Once the limits are reached, the answer is invalid.
  Proof attack(int moves) {
    if (moves == 0) return {0};
    if (moves == 1) return mate_in_one();
    if (can_claim()) return {mates, game_.pass()};
    const std::uint64_t key = tt_key();
    Entry& entry = tt_[key % tt_.size()];
    const Proof cached = entry.key == key ? Proof{entry.holds, entry.move} : Proof{};
    if (cached.holds >= moves) return cached;

    const std::uint64_t shuttles_before = shuttles_met_;
    Proof found{forever, cached.move};
    for (const Move move : ordered_attacks(cached.move)) {
      const int holds = after_move(move, moves - 1);
      found = holds == mates ? Proof{mates, move} : Proof{std::min(found.holds, holds + 1), found.move};
      if (holds == mates || limits_.reached()) break;
    }
    // A defence that rests on how the position was reached may fail when it is reached another way:
    // any check may be part of a perpetual one.
    const bool path_dependent = game_.in_check() || shuttles_met_ != shuttles_before;
    const int proved = path_dependent ? cached.holds : std::max(found.holds, cached.holds);
    entry = {key, found.move, static_cast<std::uint8_t>(proved)};
    return found;
  }

  // An AND node: the defence is to move, and the mating side has `moves` left.
  int defend(int moves) {
    const MoveList replies = game_.legal_moves();
    if (replies.empty()) return mates;
    if (ending()) return forever;
    for (ScoredMoves left = defence_ordering_.rank(replies, game_.position(), game_.moves_made());
         !left.empty();) {
      const Move reply = left.take_best();
      const int holds = after_reply(reply, moves);
      if (holds == mates) continue;
      defence_ordering_.record_refutation(game_.position(), reply, game_.moves_made(), moves);
      return holds;
    }
    return mates;
  }

  int after_move(Move move, int moves) {
    play(move);
    const int holds = defend(moves);
    game_.undo();
    return holds;
  }

  int after_reply(Move reply, int moves) {
    play(reply);
    int holds = mates;
    if (const auto end = ending()) {
      if (end->drawn || end->winner != game_.to_move()) holds = forever;
    } else if (!loses_by_perpetual_check()) {
      holds = attack(moves).holds;
    }
    game_.undo();
    return holds;
  }

  // The defence has come back to a position by nothing but checks, and would lose if it kept that up.
  bool loses_by_perpetual_check() const {
    const std::span<const Ply> history = game_.history();
    if (history.back().occurrences == 1) return false;
    std::size_t ply = history.size() - 1;
    bool checked_back = true;
    do {
      if (!history[ply].check) return false;
      checked_back = checked_back && history[ply - 1].check;
      ply -= 2;
    } while (history[ply].key != history.back().key);
    const bool has_rule = game_.rulebook().repetition != Repetition::third ||
                          plays_as_modern(game_.position(), game_.rule_set());
    return (has_rule && !checked_back) || wins_on_points();
  }

  // The defence has offered to end the game on points, and would lose by it.
  bool can_claim() const { return game_.moves_made() > 0 && game_.pass_would_end() && wins_on_points(); }

  bool wins_on_points() const {
    return game_.rulebook().counts_points && game_.position().leader() == game_.to_move();
  }

  // Most positions searched are of this kind. Only a check, a bikjang or a pass can leave the defence no way
  // on, and a checkmate is preferred to a win on points.
  Proof mate_in_one() {
    Proof found{checks_only_ ? forever : 1};
    Position position = game_.position();
    for (const Move move : game_.legal_moves()) {
      limits_.count_node();
      const RuleSet reply_rules = rule_set_for_reply(position, move, game_.rule_set());
      const Piece captured = position.play(move);
      const bool check = position.in_check(position.to_move());
      const bool forcing = check || (!checks_only_ && (move.is_pass() || position.kings_face()));
      const std::size_t replies = forcing ? legal_moves(position, reply_rules).size() : MoveList::capacity;
      position.undo(move, captured);
      if (replies == 0) return {mates, move};
      if (check) found.holds = std::min(found.holds, 1);
      if (replies == 1 && after_move(move, 0) == mates) found = {mates, move};
    }
    return found.holds != mates && can_claim() ? Proof{mates, game_.pass()} : found;
  }

  // The mating side's moves: the TT move, the checks that leave the fewest replies, and the rest.
  MoveList ordered_attacks(Move tt_move) {
    constexpr int quiet = MoveList::capacity;
    std::array<std::pair<int, Move>, MoveList::capacity> ranked;
    std::size_t count = 0;
    Position position = game_.position();
    for (const Move move : game_.legal_moves()) {
      limits_.count_node();
      const RuleSet reply_rules = rule_set_for_reply(position, move, game_.rule_set());
      const Piece captured = position.play(move);
      const bool check = position.in_check(position.to_move());
      const int replies = check ? static_cast<int>(legal_moves(position, reply_rules).size()) : quiet;
      position.undo(move, captured);
      if (!check && checks_only_) continue;
      // The index breaks ties, so that every standard library sorts alike.
      const int rank = (move == tt_move ? 0 : replies + 1) * quiet + static_cast<int>(count);
      ranked[count++] = {rank, move};
    }
    const std::span chosen(ranked.data(), count);
    std::ranges::sort(chosen, {}, &std::pair<int, Move>::first);
    MoveList moves;
    for (const auto& [rank, move] : chosen) moves.add(move);
    return moves;
  }

  // A shortest mate gains nothing by coming back to a position, so endings by a repeated one can be left out,
  // and with them most of what depends on history. What remains is `modern`'s ban on shuttling a piece.
  std::optional<Ending> ending() {
    const auto end = game_.ending_unless_mate();
    if (!end || end->reason != Reason::repetition) return end;
    if (game_.history().back().occurrences > 1) return std::nullopt;
    ++shuttles_met_;
    return end;
  }

  // Plays out a shortest mate, which takes `moves`, with the defence holding out for as long as it can.
  std::vector<std::string> principal_variation(int moves) {
    std::vector<std::string> line;
    const auto extend = [&](Move move) {
      line.push_back(to_text(move));
      game_.play(move);
    };
    while (moves > 0) {
      const Move move = attack(moves).move;
      if (limits_.reached()) break;
      extend(move);
      if (game_.legal_moves().empty() || ending()) break;
      const Defence defence = longest_defence(moves - 1);
      extend(defence.reply);
      moves = defence.mated_in;
    }
    return line;
  }

  struct Defence {
    Move reply{};
    int mated_in = 0;
  };

  // Every reply is known to be mated within `moves`.
  Defence longest_defence(int moves) {
    const MoveList replies = game_.legal_moves();
    Defence longest{replies[0]};
    for (const Move reply : replies) {
      while (longest.mated_in < moves && after_reply(reply, longest.mated_in) != mates) {
        longest = {reply, longest.mated_in + 1};
      }
    }
    return longest;
  }

  void play(Move move) {
    limits_.count_node();
    game_.play(move);
  }

  // The same board is another position when the defence has just offered to end the game.
  std::uint64_t tt_key() const {
    const bool offered = game_.moves_made() > 0 && game_.pass_would_end();
    return offered ? ~game_.position().key() : game_.position().key();
  }

  Game game_;
  bool checks_only_;
  SearchLimits& limits_;
  DefenceOrdering defence_ordering_;
  std::vector<Entry> tt_ = std::vector<Entry>(std::size_t{1} << 19U);
  std::uint64_t shuttles_met_ = 0;
};

}  // namespace

// When any move is allowed, the short mates are cheap to rule out. Then come the checks, which reach mates
// far too long for a full search, so that it only has to look for a shorter one.
MateSolution solve(const Game& game, const MateProblem& problem, StopSignal stop) {
  constexpr int short_mate = 3;
  std::uint64_t nodes = 0;
  const auto search = [&](bool checks_only, int within, std::uint64_t share) {
    SearchLimits limits({.nodes = (problem.nodes - std::min(nodes, problem.nodes)) / share}, stop);
    MateSolution solution = MateSearch(game, checks_only, limits).solve(within);
    solution.nodes = nodes += limits.nodes();
    return solution;
  };
  if (problem.checks_only) return search(true, problem.within, 1);

  MateSolution quick = search(false, std::min(problem.within, short_mate), 1);
  if (!quick.line.empty() || !quick.complete || problem.within <= short_mate) return quick;
  MateSolution by_checks = search(true, problem.within, 4);
  MateSolution full = search(false, by_checks.line.empty() ? problem.within : by_checks.mate_in() - 1, 1);
  full.none_within = std::max(full.none_within, quick.none_within);
  if (full.line.empty()) {
    full.line = std::move(by_checks.line);
    full.ending = by_checks.ending;
  }
  return full;
}

}  // namespace daeguk::engine::janggi
