#include "server/ai/janggi/solver.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "server/ai/budget.hpp"
#include "server/ai/janggi/ordering.hpp"

namespace daeguk::ai::janggi {
namespace {

// Each search here asks "is there a mate within n moves?". It answers `mates`, or else for how many moves the
// defence is proved to hold. That is at least n, and often more: a line that runs out of checks holds for
// ever, and is not searched again when n grows.
constexpr int mates = -1;
constexpr int for_ever = 100;
static_assert(for_ever > Problem::longest && 2 * Problem::longest < max_ply);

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
    const std::uint64_t key = table_key();
    Entry& entry = table_[key % table_.size()];
    const Outlook known = entry.key == key ? Outlook{entry.holds, entry.move} : Outlook{};
    if (known.holds >= moves) return known;

    const std::uint64_t shuttles_before = shuttles_met_;
    Outlook found{for_ever, known.move};
    for (const Move move : tries(known.move)) {
      play(move);
      const int holds = defend(moves - 1);
      game_.undo();
      found = holds == mates ? Outlook{mates, move} : Outlook{std::min(found.holds, holds + 1), found.move};
      if (holds == mates || budget_.spent()) break;
    }
    // A defence that rests on how the position was reached may fail when it is reached another way.
    const int proved = shuttles_met_ == shuttles_before ? std::max(found.holds, known.holds) : known.holds;
    entry = {key, found.move, static_cast<std::uint8_t>(proved)};
    return found;
  }

  // The defence is to move, and the mating side has `moves` left.
  int defend(int moves) {
    const MoveList replies = game_.legal_moves();
    if (replies.empty()) return mates;
    if (has_ended()) return for_ever;
    MovePicker picker(replies, game_.position(), ordering_, game_.moves_made());
    while (const auto reply = picker.next()) {
      const int holds = after_reply(*reply, moves);
      if (holds == mates) continue;
      ordering_.note_cutoff(game_.position(), *reply, game_.moves_made(), moves);
      return holds;
    }
    return mates;
  }

  int after_reply(Move reply, int moves) {
    play(reply);
    const int holds = has_ended() ? for_ever : attack(moves).holds;
    game_.undo();
    return holds;
  }

  // Most positions searched are of this kind, and need no history: checkmate outranks every other ending.
  Outlook mate_at_once() {
    Position position = game_.position();
    bool can_go_on = !checks_only_;
    for (const Move move : game_.legal_moves()) {
      budget_.count_node();
      const Piece captured = position.play(move);
      if (position.in_check(position.to_move())) {
        if (legal_moves(position, game_.rule_set()).empty()) return {mates, move};
        can_go_on = true;
      }
      position.undo(move, captured);
    }
    return {can_go_on ? 1 : for_ever};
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

  // A shortest mate never comes back to a position, so endings by a repeated one can be left out, and with
  // them nearly all that depends on history. What remains is `modern`'s ban on shuttling a piece.
  bool has_ended() {
    const auto ending = game_.ending_unless_mate();
    if (!ending || ending->reason != Reason::repetition) return ending.has_value();
    if (game_.history().back().occurrences > 1) return false;
    ++shuttles_met_;
    return true;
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
      const Defence defence = longest_defence(moves - 1);
      if (defence.mated_in > 0) extend(defence.reply);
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
    Defence longest;
    for (const Move reply : game_.legal_moves()) {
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

  // After a pass, passing may end the game.
  std::uint64_t table_key() const {
    return game_.pass_would_end() ? ~game_.position().key() : game_.position().key();
  }

  Game game_;
  bool checks_only_;
  Budget& budget_;
  Ordering ordering_;
  std::vector<Entry> table_ = std::vector<Entry>(std::size_t{1} << 19U);
  std::uint64_t shuttles_met_ = 0;
};

}  // namespace

// Checks go first even when any move is allowed: they reach mates far too long for a full search, which then
// only has to look for a shorter one.
Solution solve(const Game& game, const Problem& problem, std::stop_token stop) {
  Budget for_checks({.nodes = problem.checks_only ? problem.nodes : problem.nodes / 4}, stop);
  Solution by_checks = Prover(game, true, for_checks).solve(problem.within);
  by_checks.nodes = for_checks.nodes();
  if (problem.checks_only) return by_checks;

  Budget rest({.nodes = problem.nodes - std::min(by_checks.nodes, problem.nodes)}, std::move(stop));
  const int within = by_checks.line.empty() ? problem.within : by_checks.mate_in() - 1;
  Solution solution = Prover(game, false, rest).solve(within);
  if (solution.line.empty()) solution.line = std::move(by_checks.line);
  solution.nodes = by_checks.nodes + rest.nodes();
  return solution;
}

}  // namespace daeguk::ai::janggi
