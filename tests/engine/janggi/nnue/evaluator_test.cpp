// Janggi's NNUE: incremental against fresh accumulators, AVX2 against plain C++, and the network's file.
#include "engine/janggi/nnue/evaluator.hpp"

#include "tests/engine/janggi/random_positions.hpp"

namespace daeguk::engine::janggi {
namespace {

using namespace daeguk::janggi::testing;

Score fresh_eval(const Game& game, const Network* network, const Kernels& kernels = fastest_kernels()) {
  return Evaluator(game, network, kernels).evaluate(game.position(), most_moves);
}

Network::Row random_row(int most, Random& random) {
  Network::Row row;
  for (std::int16_t& weight : row) weight = static_cast<std::int16_t>(random.between(-most, most));
  return row;
}

TEST_CASE("the classical evaluation favours neither side but for the deom") {
  CHECK(fresh_eval(game_at("2bk5/4a4/1c7/2p6/7r1/7R1/2P6/1C7/4A4/2BK5 b", "modern"), nullptr) == 150);
}

TEST_CASE("incrementally updated accumulators give the evaluation that fresh ones do") {
  for (const Network* network : {&shipped_network(), static_cast<const Network*>(nullptr)}) {
    Random random(3);
    Game game = usual_start("modern");
    Evaluator evaluator(game, network);
    for (int step = 0; step < 3000; ++step) {
      const MoveList moves = game.legal_moves();
      if (moves.empty() || game.moves_made() == max_ply || (game.moves_made() > 0 && random.chance(40))) {
        game.undo();
        evaluator.pop();
      } else {
        const Move move = random.pick(moves);
        evaluator.push(game.position(), move);
        game.play(move);
      }
      if (random.chance(30))
        CHECK(evaluator.evaluate(game.position(), most_moves) == fresh_eval(game, network));
    }
  }
}

TEST_CASE("AVX2 and the portable path give the same numbers, up to the largest weights" *
          doctest::test_suite("avx2") * doctest::skip()) {
  const Kernels* avx2 = avx2_kernels();
  if (avx2 == nullptr) {
    MESSAGE("skipped: this processor has no AVX2");
    return;
  }
  for_random_positions(3, [&](const Game& game) {
    CHECK(fresh_eval(game, &shipped_network(), *avx2) ==
          fresh_eval(game, &shipped_network(), portable_kernels()));
  });
  Random random(4);
  for (int round = 0; round < 100; ++round) {
    const Network::Row sums =
        random_row(round % 2 == 0 ? Network::row_scale : 34 * Network::max_row_weight, random);
    const Network::Row weights = random_row(Network::max_output_weight, random);
    CHECK(avx2->propagate(sums, weights) == portable_kernels().propagate(sums, weights));
  }
  Network::Row full;
  full.fill(Network::row_scale);
  Network::Row heavy;
  heavy.fill(Network::max_output_weight);
  CHECK(avx2->propagate(full, heavy) == Network::width * 255 * 255 * 127);
}

TEST_CASE("the shipped network knows that a chariot is worth more than a cannon, and that than a soldier") {
  const auto without = [](const std::string& hans_half) {
    return fresh_eval(game_at(hans_half + "/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w"), &shipped_network());
  };
  const Score even = without("rnba1abnr/4k4/1c5c1/p1p1p1p1p");
  const Score soldier = without("rnba1abnr/4k4/1c5c1/p3p1p1p");
  const Score cannon = without("rnba1abnr/4k4/7c1/p1p1p1p1p");
  const Score chariot = without("1nba1abnr/4k4/1c5c1/p1p1p1p1p");
  CHECK(std::abs(even) < value_of(Kind::soldier));
  CHECK((even < soldier && soldier < cannon && cannon < chariot));
}

TEST_CASE("a narrower network's file is read as a wide one whose other weights are 0") {
  const std::size_t rest = to_bytes(Network{}).size() - to_bytes(Network{}).find('\n') - 1;
  const std::size_t a_column = 2 * std::size_t{inputs::count + 2 * Network::output_buckets};
  std::string narrow = "daeguk janggi network 2, width 32\n";
  const std::size_t first = narrow.size();
  narrow.append(rest - (Network::width - 32) * a_column, '\0');
  narrow[first + 2 * std::size_t{32}] = 7;
  const auto network = read_network(narrow);
  REQUIRE(network);
  CHECK(((*network)->rows[1][0] == 7 && (*network)->rows[0][32] == 0));

  // Version 1 ends before the attack inputs' weights.
  narrow[narrow.find('2')] = '1';
  narrow.resize(narrow.size() - sizeof(Network::attacks));
  const auto older = read_network(narrow);
  REQUIRE(older);
  CHECK(to_bytes(**older) == to_bytes(**network));
}

TEST_CASE("a network's file reads back whole, and a damaged one is refused with the cause") {
  const std::string bytes = to_bytes(shipped_network());
  CHECK(to_bytes(**read_network(bytes)) == bytes);
  CHECK(read_network("").error().starts_with("it does not start with \"daeguk janggi network 2"));
  CHECK(read_network(bytes.substr(0, 101)).error().starts_with("it has 101 bytes, not "));
  CHECK(read_network(bytes + '\n').error().starts_with("it has " + std::to_string(bytes.size() + 1)));
  std::string heavy = bytes;
  heavy[heavy.find('\n') + 2] = 0x7F;
  CHECK(read_network(heavy).error() == "it has a weight that is out of range");
}

}  // namespace
}  // namespace daeguk::engine::janggi
