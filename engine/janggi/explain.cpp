#include "engine/janggi/explain.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "engine/janggi/attack_map.hpp"
#include "engine/janggi/mate/solver.hpp"
#include "engine/janggi/search/search.hpp"

namespace daeguk::engine::janggi {
namespace {

using Claim = Explanation::Kind;

constexpr std::uint64_t short_search_nodes = 12'000;
constexpr std::uint64_t long_search_nodes = 60'000;
constexpr int longest_exchange = 7;     // In plies. A reader would not follow more.
constexpr int longest_mate_threat = 3;  // In moves.
constexpr std::uint64_t mate_threat_nodes = 200'000;
constexpr int least_gain = 2;  // In points: a soldier.

// A move, and the principal variation after it.
class Variation {
 public:
  Variation(const Game& game, Move move, std::uint64_t nodes) : start_(game), end_(game), moves_{move} {
    const Strength strength{.nodes = nodes};
    const SearchConfig config = config_for(strength);
    auto tt = TranspositionTable<Move>::for_strength(strength);
    const auto thread_data = std::make_unique<ThreadData>(config.features);
    SearchLimits limits(strength, {});
    Search search(game, {}, config, tt, *thread_data, limits);
    for (int depth = 1; depth <= strength.depth && !limits.soft_limit_reached(); ++depth) {
      const Score score = search.search_move(move, depth, -infinite, infinite);
      if (limits.reached()) break;
      score_ = score;
      moves_.resize(1);
      std::ranges::copy(search.pv_after_root_move(), std::back_inserter(moves_));
    }
    for (const Move each : moves_) end_.play(each);
  }

  bool is_lost() const { return score_ < -max_eval; }

  // If `side` forces checkmate.
  std::optional<Explanation> mate(Side side, Claim claim) const {
    const auto ending = end_.ending();
    if (!is_decisive(score_) || !ending || ending->reason != Reason::checkmate || ending->winner != side)
      return std::nullopt;
    return Explanation{claim, text(moves_.size()), static_cast<int>(moves_.size() + 1) / 2};
  }

  // If `side` wins material soon, and keeps most of it to the end of the line.
  std::optional<Explanation> gain(Side side, Claim claim) const {
    if (is_decisive(score_)) return std::nullopt;
    const int length = static_cast<int>(moves_.size());
    for (int plies = 1; plies <= std::min(longest_exchange, length - 2); ++plies) {
      const bool settled = captured(plies + 1) == Piece::none && captured(plies + 2) == Piece::none;
      const int won = points_won(side, plies);
      if (settled && won >= least_gain && 3 * points_won(side, length) >= 2 * won)
        return exchange(side, claim, plies);
    }
    return std::nullopt;
  }

  // By the end of the line.
  int points_won(Side side) const { return points_won(side, static_cast<int>(moves_.size())); }
  bool captures_at(int ply) const { return ply <= std::ssize(moves_) && captured(ply) != Piece::none; }

  // Makes a gain a fork, if the piece that moves at `ply` attacks two that cannot both stay, and takes one.
  Explanation with_fork(Explanation gained, int ply, Claim claim) const {
    if (std::ssize(gained.line) < ply + 2 || captures_at(ply)) return gained;
    Position position = start_.position();
    for (int made = 0; made < ply; ++made) position.play(moves_[made]);
    const Square forker = moves_[ply - 1].to;
    const AttackMap attacks(position);
    Bitboard targets = Bitboard::of(position.king(position.to_move()));
    for (const Kind kind : all_kinds) targets |= attacks.hanging(position.to_move(), kind);
    targets &= reach(position, forker);
    const Move follow_up = moves_[ply + 1];
    if (!targets.several() || follow_up.from != forker || !targets.has(follow_up.to) || !captures_at(ply + 2))
      return gained;
    gained.kind = claim;
    for (const Square target : targets) gained.targets += letter_of(position.at(target));
    return gained;
  }

 private:
  // Plies are counted from 1.
  Piece captured(int ply) const { return end_.history()[start_.moves_made() + ply].captured; }

  int points_won(Side side, int plies) const {
    int points = 0;
    for (int ply = 1; ply <= plies; ++ply)
      points += points_of[kind_of(captured(ply))] * (side_of(captured(ply)) == side ? -1 : 1);
    return points;
  }

  // Like pieces that are traded cancel out. The most valuable come first.
  Explanation exchange(Side side, Claim claim, int plies) const {
    ByKind<int> balance;
    for (int ply = 1; ply <= plies; ++ply)
      balance[kind_of(captured(ply))] += side_of(captured(ply)) == side ? -1 : 1;
    Explanation found{claim, text(static_cast<std::size_t>(plies))};
    for (const Kind kind : all_kinds) {
      found.taken.insert(0, static_cast<std::size_t>(std::max(balance[kind], 0)),
                         letter_of(piece_of(other(side), kind)));
      found.given.insert(0, static_cast<std::size_t>(std::max(-balance[kind], 0)),
                         letter_of(piece_of(side, kind)));
    }
    return found;
  }

  std::vector<std::string> text(std::size_t plies) const {
    std::vector<std::string> line(plies);
    std::ranges::transform(std::span(moves_).first(plies), line.begin(),
                           [](Move move) { return to_text(move); });
    return line;
  }

  Game start_;
  Game end_;
  std::vector<Move> moves_;
  Score score_ = 0;
};

bool has_no_mate_after(Game game, Move move, int within) {
  game.play(move);
  if (game.ending()) return false;
  const MateSolution solution = solve(game, {.within = within, .nodes = mate_threat_nodes}, {});
  return solution.complete && solution.line.empty();
}

// What the opponent would do after a pass, if `move` prevents it.
std::optional<Explanation> threat_met(const Game& game, Move move, const Variation& after_move,
                                      std::uint64_t nodes) {
  if (move.is_pass() || game.in_check() || game.pass_would_end() || after_move.is_lost()) return std::nullopt;
  const Side them = other(game.to_move());
  const Variation after_pass(game, game.pass(), nodes);
  if (auto mate = after_pass.mate(them, Claim::stops_mate)) {
    const bool stopped = mate->mate_in <= longest_mate_threat && has_no_mate_after(game, move, mate->mate_in);
    return stopped ? mate : std::nullopt;
  }
  if (!after_pass.captures_at(2) || after_move.points_won(them) > 0) return std::nullopt;
  return after_pass.gain(them, Claim::saves);
}

std::optional<Explanation> merit(const Game& game, Move move, std::uint64_t nodes) {
  const Side us = game.to_move();
  const Variation line(game, move, nodes);
  if (auto mate = line.mate(us, Claim::mates)) return mate;
  const Ply& last = game.history().back();
  const bool takes_back = last.captured != Piece::none && last.move.to == move.to;
  auto threat = takes_back ? std::nullopt : threat_met(game, move, line, nodes);
  if (threat && threat->kind == Claim::stops_mate) return threat;
  const auto gained = line.gain(us, takes_back ? Claim::recaptures : Claim::wins);
  return gained ? line.with_fork(*gained, 1, Claim::forks) : threat;
}

std::optional<Explanation> fault(const Game& game, Move played, Move better, std::uint64_t nodes) {
  const Side us = game.to_move();
  const Variation line(game, played, nodes);
  if (auto mate = line.mate(other(us), Claim::allows_mate)) return mate;
  const Variation instead(game, better, nodes);
  if (auto mate = instead.mate(us, Claim::misses_mate))
    return line.mate(us, Claim::mates) ? std::nullopt : mate;
  if (instead.points_won(us) - line.points_won(us) < least_gain) return std::nullopt;
  if (const auto lost = line.gain(other(us), Claim::loses))
    return line.with_fork(*lost, 2, Claim::allows_fork);
  return instead.gain(us, Claim::misses_win);
}

std::optional<Explanation> if_sure(const auto& explain_within) {
  auto deep = explain_within(long_search_nodes);
  if (!deep || deep->mate_in > 0) return deep;
  const auto shallow = explain_within(short_search_nodes);
  const bool agree = shallow && shallow->mate_in == 0 && shallow->taken.front() == deep->taken.front();
  return agree ? deep : std::nullopt;
}

}  // namespace

std::optional<Explanation> explain_good_move(const Game& game, Move move) {
  return if_sure([&](std::uint64_t nodes) { return merit(game, move, nodes); });
}

std::optional<Explanation> explain_mistake(const Game& game, Move played, Move better) {
  return if_sure([&](std::uint64_t nodes) { return fault(game, played, better, nodes); });
}

}  // namespace daeguk::engine::janggi
