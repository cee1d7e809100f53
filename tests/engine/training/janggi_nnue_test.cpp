// The making of janggi's network, from self-play to a file that the engine reads as the trainer meant it.
#include <cstring>

#include "engine/training/files.hpp"
#include "engine/training/janggi/self_play.hpp"
#include "engine/training/janggi/train.hpp"
#include "tests/engine/janggi/random_positions.hpp"
#include "tests/support/scratch.hpp"

namespace daeguk::training {
namespace {

using namespace daeguk::janggi::testing;

const SearchConfig classical_config{{.continuation_history = false}, nullptr};

Sample sample_of(const Game& game, Score score, Side winner) {
  Sample sample(game, score);
  sample.set_winner(winner);
  return sample;
}

TEST_CASE("a sample holds its position and its score and result") {
  for_random_positions(3, [](const Game& game) {
    const Sample sample = sample_of(game, -1234, han);
    BySquare<Piece> board;
    sample.for_each_piece([&](Piece piece, Square square) { board[square] = piece; });
    CHECK((sample.is_valid() && board == game.position().board()));
    CHECK((sample.to_move() == game.to_move() && sample.rule_set() == game.rule_set()));
    CHECK((sample.score() == -1234 && sample.moves_left() == most_moves - game.moves_made()));
    CHECK(sample.mover_won() == (game.to_move() == han));
    CHECK(sample.mover_leads() == (game.position().leader() == game.to_move()));
  });
}

TEST_CASE("a seed gives the same game, which reads back from a file; any other file is refused") {
  const std::vector<Sample> game = self_play(classical_config, 100, 1);
  const test::Scratch scratch;
  append_bytes(scratch / "positions", std::as_bytes(std::span(game)));
  const std::vector<Sample> again = self_play(classical_config, 100, 1);
  append_bytes(scratch / "positions", std::as_bytes(std::span(again)));
  const std::vector<Sample> read = read_samples(scratch / "positions");
  REQUIRE((!game.empty() && read.size() == 2 * game.size()));
  CHECK(std::memcmp(game.data(), &read[game.size()], std::span(game).size_bytes()) == 0);

  for (const std::string& bytes : {std::string(31, '\0'), std::string(32, '\0'), std::string(32, '\xFF')})
    CHECK_THROWS_WITH(read_samples(scratch.write("other", bytes)),
                      doctest::Contains("is not a file of positions"));
  CHECK_THROWS_WITH(read_samples(scratch / "absent"), doctest::Contains("cannot read"));
}

TEST_CASE("a TD target looks ahead to the result of its own game, and no further") {
  const Game start = usual_start();
  const std::array samples{sample_of(start, 0, cho), sample_of(after(start, "a4a5"), 0, cho),
                           sample_of(start, 0, han)};
  std::vector<LabelledSample> dataset;
  add_td_targets(dataset, samples, 1);
  // Half of each is its own even chance, and half is what follows.
  CHECK(dataset[0].win_probability == doctest::Approx(0.625));
  CHECK(dataset[1].win_probability == doctest::Approx(0.25));
  CHECK(dataset[2].win_probability == doctest::Approx(0.25));
}

// None of this is in the classical evaluation: it pays to have the move, to lead, and to have the king off
// its middle file.
Score target_eval(const Game& game) {
  const Position& position = game.position();
  const auto bonus = [&](Side side) {
    return (file_of(position.king(side)) != 4 ? 300 : 0) + (position.leader() == side ? 200 : 0);
  };
  return 200 + bonus(game.to_move()) - bonus(other(game.to_move()));
}

TEST_CASE("training lowers the loss, and the quantised network evaluates as the model does") {
  std::vector<Game> games;
  std::vector<LabelledSample> dataset;
  for_random_positions(6, [&](const Game& game) {
    games.push_back(game);
    dataset.push_back({Sample(game, 0), win_probability_of(static_cast<float>(target_eval(game)))});
  });
  for (const Model::Parts parts : {Model::Parts::psqt, Model::Parts::all}) {
    std::vector<double> losses;
    Model model = train(dataset, {parts, 4}, [&](const EpochLoss& loss) { losses.push_back(loss.training); });
    CHECK(losses.back() < losses.front());
    // A high learning rate makes every kind of weight large, so that one that the engine misreads would show.
    for (int step = 0; step < 8; ++step) {
      for (std::size_t i = step; i < dataset.size(); i += 8)
        model.accumulate_gradient(Example(dataset[i], false));
      model.step({.learning_rate = 0.03F, .decay = 0});
    }

    const auto network = engine::janggi::read_network(to_bytes(*model.quantised()));
    REQUIRE(network);
    for (std::size_t i = 0; i < games.size(); i += 7) {
      engine::janggi::Evaluator evaluator(games[i], network->get());
      const Score whole = evaluator.evaluate(games[i].position(), dataset[i].sample.moves_left());
      CHECK(std::abs(whole - model.evaluate(Example(dataset[i], false))) <=
            (parts == Model::Parts::all ? 30 : 8));
    }
  }
}

}  // namespace
}  // namespace daeguk::training
