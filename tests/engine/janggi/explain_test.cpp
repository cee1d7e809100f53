// Each kind of explanation in a position that shows it, and silence where there is nothing to say.
#include "engine/janggi/explain.hpp"

#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::engine::janggi {
namespace {

using namespace daeguk::janggi::testing;

// As in "forks rk, r for N".
std::string summary(const std::optional<Explanation>& why) {
  if (!why) return "nothing";
  JsonWriter out;
  out.object([&] { write_explanation(out, why); });
  const std::string json = out.take();
  const std::size_t kind = json.find(R"("kind":")") + 8;
  std::string text = json.substr(kind, json.find('"', kind) - kind);
  if (why->mate_in > 0) text += " in " + std::to_string(why->mate_in);
  if (!why->targets.empty()) text += ' ' + why->targets + ',';
  if (!why->taken.empty()) text += ' ' + why->taken;
  return why->given.empty() ? text : text + " for " + why->given;
}

std::string why_good(const Game& game, std::string_view move) {
  return summary(explain_good_move(game, *game.read_move(move)));
}

std::string why_bad(const Game& game, std::string_view move, std::string_view better) {
  return summary(explain_mistake(game, *game.read_move(move), *game.read_move(better)));
}

TEST_CASE("a mate is named with its length, and so is missing one") {
  const Game game = game_at("4k4/9/9/9/8p/9/9/9/R2K5/1R7 w", "no-facing");
  CHECK(why_good(game, "a2a9") == "mates in 2");
  const Game last_chance = game_at("4k4/R8/9/8p/9/9/9/9/8r/1R1K5 w", "no-facing");
  CHECK(why_good(last_chance, "b1b10") == "mates in 1");
  CHECK(why_bad(last_chance, "a9a2", "b1b10") == "misses-mate in 1");
}

TEST_CASE("a threat of mate is stopped, or allowed") {
  const Game game = game_at("9/5kr2/9/5C1p1/9/1b7/9/5A3/4K4/4C4 b");
  CHECK(why_good(game, "g9g2") == "stops-mate in 1");
  CHECK(why_bad(game, "h7h6", "g9g2") == "allows-mate in 1");
}

TEST_CASE("a piece that hangs is won, lost, saved or missed") {
  const Game open_file = after(usual_start(), "a4b4 a7b7");
  CHECK(why_good(open_file, "a1a10") == "wins rb");
  CHECK(why_bad(after(usual_start(), "a4b4"), "a7b7", "i7h7") == "loses r");
  const Game attacked = game_at("3aka3/9/9/2p6/2R6/9/8p/9/4A4/3K1A3 w", "no-facing");
  CHECK(why_good(attacked, "c6h6") == "saves R");
  const Game free_horse = game_at("3aka3/9/9/n5p2/9/9/6P2/9/4A4/R2K1A3 w", "no-facing");
  CHECK(why_bad(free_horse, "a1b1", "a1a7") == "misses-win n");
}

TEST_CASE("taking back is no win") {
  const Game game = after(game_at("r2aka3/9/9/6p2/9/9/6P2/2N6/R3A4/3K1A3 b", "no-facing"), "a10a2");
  CHECK(why_good(game, "c3a2") == "recaptures r");
}

TEST_CASE("a fork names both pieces, and what it wins") {
  CHECK(why_good(game_at("3ka4/4a4/9/p7p/9/4n4/1P6P/9/9/3AK1R2 b"), "e5f3") == "forks KR, R");
  const Game crowded = game_at("B1ra1abn1/4k4/4c2c1/R2p2pp1/9/2P3nN1/1P6P/1C1AC4/9/1B1AK1R2 w");
  CHECK(why_bad(crowded, "b4b5", "e1e2") == "allows-fork KR, R");
}

TEST_CASE("a quiet move in a level position gets no explanation") {
  CHECK(why_good(usual_start(), "a4b4") == "nothing");
  CHECK(why_bad(usual_start(), "a1a2", "a4b4") == "nothing");
}

}  // namespace
}  // namespace daeguk::engine::janggi
