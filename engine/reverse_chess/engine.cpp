#include "engine/reverse_chess/engine.hpp"

#include <array>

#include "engine/reverse_chess/classical.hpp"
#include "engine/reverse_chess/master.hpp"
#include "shared-rules/reverse_chess/type.hpp"

namespace daeguk::engine::reverse_chess {
namespace {

using namespace std::chrono_literals;

// The nodes that a modest core searches in this time.
constexpr std::uint64_t nodes_in(std::chrono::milliseconds time) { return 4'000 * time.count(); }

// `daeguk calibrate reverse-chess` checks these numbers, and docs/players/reverse-chess.md lists them.
// clang-format off
constexpr std::array<Level, 5> levels{{
    // name      shown as  ladder deep   reply   depth  nodes      time random noise   classical  ponders for
    {"beginner", "입문",   true,  false, 600ms, {2, nodes_in(1s),  {},  18,    0, 600, true}},
    {"easy",     "쉬움",   true,  false, 600ms, {6, nodes_in(1s),  {},  0,     0, 400, true}},
    {"normal",   "보통",   true,  false, 500ms, {8, nodes_in(3s),  {},  0,     0, 0,   true}},
    {"hard",     "어려움", true,  false, 400ms, {9, nodes_in(10s), {},  0,     0, 0,   true}},
    {"master",   "최상급", true,  true,  400ms, {.time = 10s},                                    30s},
}};
// clang-format on

SearchResult think(const rules::Table& table, const Strength& strength, std::uint64_t seed, StopSignal stop) {
  if (!strength.classical) return Master(TwoTierTable(strength.depth + 4)).think(table, strength, seed, stop);
  return think_classically(rules::game_of<Game>(table), strength, seed, stop);
}

class MasterAnalyser final : public Analyser {
 public:
  std::optional<PrincipalVariation> best_line(const rules::Table& table, std::uint64_t nodes,
                                              std::span<const std::string> excluded,
                                              StopSignal stop) override {
    const Game& game = rules::game_of<Game>(table);
    const std::vector<Move> moves = moves_except<Move>(game.legal_moves(), excluded);
    if (moves.empty()) return std::nullopt;
    const auto best = master_.search(game, moves, {.nodes = nodes}, 0, stop).lines.front();
    return principal_variation(best.score, best.depth, best.moves);
  }

 private:
  Master master_{TwoTierTable(Strength{}.depth)};
};

// Greed here is to take the least, and to offer a piece whenever it can.
std::string greedy_move(const rules::Table& table, std::uint64_t seed) {
  const Position& position = rules::game_of<Game>(table).position();
  MoveList best;
  Score least = infinite;
  for (const Move move : legal_moves(position)) {
    const Score loss = loss_by(position, move) - (must_capture(position.after(move)) ? 1 : 0);
    if (loss < least) best = {};
    if (loss <= least) best.add(move);
    least = std::min(least, loss);
  }
  return to_text(Random(seed).pick(best));
}

}  // namespace

constinit const Engine engine{
    .game = &game_type,
    .levels = {.all = levels, .usual = &levels[2], .hints = &levels[4], .hint_time = 1500ms},
    .think = think,
    .greedy_move = greedy_move,
    .analysis = {.new_analyser = [](std::uint64_t /*nodes*/) -> std::unique_ptr<Analyser> {
                   return std::make_unique<MasterAnalyser>();
                 },
                 .analyser_scale = 400},  // A convention: there are no people's games to fit it to.
    .new_session = []() -> std::unique_ptr<EngineSession> {
      return std::make_unique<Master>(TwoTierTable(Strength{}.depth));
    },
};

}  // namespace daeguk::engine::reverse_chess
