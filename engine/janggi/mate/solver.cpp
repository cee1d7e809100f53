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
constexpr int for_ever = 100;
static_assert(for_ever > Problem::longest && 2 * Problem::longest < max_ply);

// A line stops where a perpetual check first repeats a position, which is before the rules step in.
constexpr rules::Outcome perpetual_check{.reason = "repetition"};

class Prover {
 public:
  Prover(Game game, bool checks_only, Budget& budget)
      : game_(std::move(game)), checks_only_(checks_only), budget_(budget) {}

  // Tries one length after another, so the first mate is a shortest one.
  Solution solve(int within) {
    Solution solution;
    while (solution.none_within < within) {
      const Outlook outlook = attack(solution.none_within + 1);
      if (outlook.holds == mates) solution.line = main_line(solution.none_within + 1);
      if (budget_.spent()) return {.none_within = solution.none_within};
      if (outlook.holds == mates) break;
      solution.none_within = std::min(outlook.holds, within);
    }
    solution.complete = true;
    if (!solution.line.empty()) solution.ending = game_.outcome().value_or(perpetual_check).reason;
    return solution;
  }

 private:
  struct Outlook {
    int holds = 0;
    Move move{};  // One that mates, or that did when there were more moves to do it in.
  };

  struct Entry {
    std::uint64_t key;
    Move move;
    std::uint8_t holds;
  };

  // The mating side is to move. Once the budget is spent, the answer is worthless.
  Outlook attack(int moves) {
    if (moves == 0) return {0};
    if (moves == 1) return mate_at_once();
    if (can_claim()) return {mates, game_.pass()};
    const std::uint64_t key = table_key();
    Entry& entry = table_[key % table_.size()];
    const Outlook known = entry.key == key ? Outlook{entry.holds, entry.move} : Outlook{};
    if (known.holds >= moves) return known;

    const std::uint64_t shuttles_before = shuttles_met_;
    Outlook found{for_ever, known.move};
    for (const Move move : tries(known.move)) {
      const int holds = after_move(move, moves - 1);
      found = holds == mates ? Outlook{mates, move} : Outlook{std::min(found.holds, holds + 1), found.move};
      if (holds == mates || budget_.spent()) break;
    }
    // A defence that rests on how the position was reached may fail when it is reached another way:
    // any check may be part of a perpetual one.
    const bool rests_on_history = game_.in_check() || shuttles_met_ != shuttles_before;
    const int proved = rests_on_history ? known.holds : std::max(found.holds, known.holds);
    entry = {key, found.move, static_cast<std::uint8_t>(proved)};
    return found;
  }

  // The defence is to move, and the mating side has `moves` left.
  int defend(int moves) {
    const MoveList replies = game_.legal_moves();
    if (replies.empty()) return mates;
    if (ending()) return for_ever;
    for (RankedMoves left = defences_.rank(replies, game_.position(), game_.moves_made()); !left.empty();) {
      const Move reply = left.take_best();
      const int holds = after_reply(reply, moves);
      if (holds == mates) continue;
      defences_.note_held(game_.position(), reply, game_.moves_made(), moves);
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
      if (end->winner != game_.to_move()) holds = for_ever;
    } else if (!checks_in_vain()) {
      holds = attack(moves).holds;
    }
    game_.undo();
    return holds;
  }

  // The defence has come back to a position by nothing but checks, and would lose if it kept that up.
  bool checks_in_vain() const {
    const std::span<const Ply> history = game_.history();
    if (history.back().occurrences == 1) return false;
    std::size_t ply = history.size() - 1;
    bool checked_back = true;
    do {
      if (!history[ply].check) return false;
      checked_back = checked_back && history[ply - 1].check;
      ply -= 2;
    } while (history[ply].key != history.back().key);
    const bool forbidden = game_.rule_set() == RuleSet::modern && !checked_back;
    return forbidden || game_.position().leader() == game_.to_move();
  }

  // The defence has offered to end the game on points, and would lose by it.
  bool can_claim() const {
    return game_.moves_made() > 0 && game_.pass_would_end() && game_.position().leader() == game_.to_move();
  }

  // Most positions searched are of this kind. Only a check, a bikjang or a pass can leave the defence no way
  // on, and a checkmate is preferred to a win on points.
  Outlook mate_at_once() {
    Outlook found{checks_only_ ? for_ever : 1};
    Position position = game_.position();
    for (const Move move : game_.legal_moves()) {
      budget_.count_node();
      const Piece captured = position.play(move);
      const bool check = position.in_check(position.to_move());
      const bool forcing = check || (!checks_only_ && (move.is_pass() || position.kings_face()));
      const std::size_t replies =
          forcing ? legal_moves(position, game_.rule_set()).size() : MoveList::capacity;
      position.undo(move, captured);
      if (replies == 0) return {mates, move};
      if (check) found.holds = std::min(found.holds, 1);
      if (replies == 1 && after_move(move, 0) == mates) found = {mates, move};
    }
    return found.holds != mates && can_claim() ? Outlook{mates, game_.pass()} : found;
  }

  // The mating side's moves: the remembered one, the checks that leave the fewest replies, and the rest.
  MoveList tries(Move remembered) {
    constexpr int quiet = MoveList::capacity;
    std::array<std::pair<int, Move>, MoveList::capacity> ranked;
    std::size_t count = 0;
    Position position = game_.position();
    for (const Move move : game_.legal_moves()) {
      budget_.count_node();
      const Piece captured = position.play(move);
      const bool check = position.in_check(position.to_move());
      const int replies = check ? static_cast<int>(legal_moves(position, game_.rule_set()).size()) : quiet;
      position.undo(move, captured);
      if (!check && checks_only_) continue;
      // The index breaks ties, so that every standard library sorts alike.
      const int rank = (move == remembered ? 0 : replies + 1) * quiet + static_cast<int>(count);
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
  std::vector<std::string> main_line(int moves) {
    std::vector<std::string> line;
    const auto extend = [&](Move move) {
      line.push_back(to_text(move));
      game_.play(move);
    };
    while (moves > 0) {
      const Move move = attack(moves).move;
      if (budget_.spent()) break;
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
    budget_.count_node();
    game_.play(move);
  }

  // The same board is another position when the defence has just offered to end the game.
  std::uint64_t table_key() const {
    const bool offered = game_.moves_made() > 0 && game_.pass_would_end();
    return offered ? ~game_.position().key() : game_.position().key();
  }

  Game game_;
  bool checks_only_;
  Budget& budget_;
  Defences defences_;
  std::vector<Entry> table_ = std::vector<Entry>(std::size_t{1} << 19U);
  std::uint64_t shuttles_met_ = 0;
};

}  // namespace

// When any move is allowed, the short mates are cheap to rule out. Then come the checks, which reach mates
// far too long for a full search, so that it only has to look for a shorter one.
Solution solve(const Game& game, const Problem& problem, const std::stop_token& stop) {
  constexpr int short_mate = 3;
  std::uint64_t nodes = 0;
  const auto search = [&](bool checks_only, int within, std::uint64_t share) {
    Budget budget({.nodes = (problem.nodes - std::min(nodes, problem.nodes)) / share}, stop);
    Solution solution = Prover(game, checks_only, budget).solve(within);
    solution.nodes = nodes += budget.nodes();
    return solution;
  };
  if (problem.checks_only) return search(true, problem.within, 1);

  Solution quick = search(false, std::min(problem.within, short_mate), 1);
  if (!quick.line.empty() || !quick.complete || problem.within <= short_mate) return quick;
  Solution by_checks = search(true, problem.within, 4);
  Solution full = search(false, by_checks.line.empty() ? problem.within : by_checks.mate_in() - 1, 1);
  full.none_within = std::max(full.none_within, quick.none_within);
  if (full.line.empty()) {
    full.line = std::move(by_checks.line);
    full.ending = by_checks.ending;
  }
  return full;
}

}  // namespace daeguk::engine::janggi
