// Under the traditional rules, every kind of opponent takes a draw when it is lost and avoids one when it is
// winning.
#include "engine/engine.hpp"
#include "shared-rules/janggi/type.hpp"
#include "tests/shared-rules/janggi/diagram.hpp"

namespace daeguk::janggi::testing {
namespace {

std::string move_by(std::string_view level, const Game& game, std::uint64_t seed) {
  engine::Strength strength = engine::levels_of(game_type).find(level)->strength;
  if (level == "master") strength = {.nodes = 20'000};
  return engine::engine_for(game_type).think(rules::TableOf<Game>(game), strength, seed, {}).move;
}

constexpr std::array levels_that_look_ahead{"intermediate", "advanced", "master", "18k", "5k", "5d"};

TEST_CASE("a side that is far behind passes into a draw, where on points it plays on") {
  constexpr std::string_view facing = "4k4/9/9/p8/9/9/9/9/9/RR2K1NN1 b";
  for (const std::string_view level : levels_that_look_ahead) {
    CAPTURE(level);
    CHECK(move_by(level, game_at(facing, "traditional"), 1) == "e10e10");
    CHECK(move_by(level, game_at(facing, "federation"), 1) != "e10e10");
  }
}

TEST_CASE("a side that is far ahead breaks a bikjang that would draw, and accepts one that wins on points") {
  constexpr std::string_view facing = "4k4/9/9/p8/9/9/9/9/9/RR2K1NN1 w";
  for (const std::string_view level : levels_that_look_ahead) {
    CAPTURE(level);
    CHECK(move_by(level, game_at(facing, "traditional"), 1) != "e1e1");
    CHECK(move_by(level, game_at(facing, "federation"), 1) == "e1e1");
  }
}

TEST_CASE("a side that is far ahead never answers a pass with a pass that draws") {
  const Game offered = after(game_at("3k5/9/9/p8/9/9/9/9/9/1R2K1NN1 b", "traditional"), "pass");
  for (const std::string_view level : levels_that_look_ahead) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) CHECK(move_by(level, offered, seed) != "e1e1");
  }
}

}  // namespace
}  // namespace daeguk::janggi::testing
