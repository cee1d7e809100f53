// What the engine makes of a fitter's file, on the samples that the fitter held out. fit.test.mjs compares
// the two.
//   held_out janggi|omok NETWORK SAMPLES
#include <cmath>
#include <cstdio>
#include <cstring>

#include "engine/janggi/graded/policy_network.hpp"
#include "engine/training/files.hpp"
#include "engine/training/janggi/policy_examples.hpp"
#include "engine/training/omok/self_play.hpp"

namespace daeguk {
namespace {

template <class Sample>
std::vector<Sample> samples_in(const char* file) {
  const std::string bytes = training::read_file(file);
  std::vector<Sample> samples(bytes.size() / sizeof(Sample));
  std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(Sample));
  return samples;
}

double cross_entropy(const std::vector<float>& logits, std::size_t played) {
  double sum = 0;
  for (const float logit : logits) sum += std::exp(double{logit} - logits[played]);
  return std::log(sum);
}

void print_janggi(const char* network_file, const char* file) {
  const auto network = training::load_network(network_file, engine::janggi::read_policy);
  double loss = 0;
  int count = 0;
  for (const auto& each : samples_in<training::PolicyExample>(file)) {
    if (each.held_out == 0) continue;
    loss += cross_entropy(network->logits({each.squares,
                                           each.board,
                                           engine::janggi::policy_depths,
                                           {each.moves.begin(), each.moves.begin() + each.move_count}}),
                          each.played);
    ++count;
  }
  std::printf("{\"loss\":%f}\n", loss / count);
}

omok::Game game_of(const omok_training::Sample& sample) {
  omok::Position position{.to_move = sample.stones % 2 == 0 ? omok::black : omok::white};
  for (const omok::Point point : omok::all_points) {
    const auto has = [at = static_cast<unsigned>(point)](const auto& stones) {
      return (stones[at / 8] >> at % 8 & 1) != 0;
    };
    if (has(sample.ours)) position.board.place(position.to_move, point);
    if (has(sample.theirs)) position.board.place(other(position.to_move), point);
  }
  return *omok::Game::from(position, std::min(static_cast<omok::RuleSet>(sample.head), omok::RuleSet::renju));
}

void print_omok(const char* network_file, const char* file) {
  const auto network = training::load_network(network_file, engine::omok::read_network);
  const auto samples = samples_in<omok_training::Sample>(file);
  const auto held_out = std::span(samples).last(samples.size() / 50);
  double loss = 0;
  double score = 0;
  for (const auto& sample : held_out) {
    const omok::Game game = game_of(sample);
    engine::omok::Evaluator evaluator(game, *network);
    const auto evaluation = evaluator.evaluate(game.to_move());
    std::vector<engine::omok::PolicyMove> moves{{static_cast<omok::Point>(sample.move)}};
    for (const omok::Point point : omok::all_points) {
      if (game.board().is_empty(point) && point != moves.front().point) moves.push_back({point});
    }
    evaluator.set_logits(evaluation, moves);
    std::vector<float> logits(moves.size());
    std::ranges::transform(moves, logits.begin(), [](auto move) {
      return static_cast<float>(move.logit) / engine::omok::logit_scale;
    });
    loss += cross_entropy(logits, 0);
    score += evaluation.score;
  }
  const auto count = static_cast<double>(held_out.size());
  std::printf("{\"policy\":%f,\"score\":%f}\n", loss / count, score / count);
}

}  // namespace
}  // namespace daeguk

int main(int argc, char** argv) try {
  if (argc != 4) return 2;
  (std::string_view(argv[1]) == "omok" ? daeguk::print_omok : daeguk::print_janggi)(argv[2], argv[3]);
  return 0;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
