#include "engine/janggi/graded/player.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "engine/janggi/graded/policy_network.hpp"

namespace daeguk::engine::janggi {
namespace {

constexpr float least_logit = -4;      // Beside the likeliest move's. No temperature makes a rarer one human.
constexpr Score gift = 900;            // It never plays a move that it sees lose so much more than the best.
constexpr Score worth_repeating = 60;  // How much better than any other a pass or a repetition has to be.
constexpr float just_moved_share = 0.5F;  // The piece that has just moved draws the eye.

struct Choice {
  Move move;
  Score score;
  float logit;
  double chance = 0;
};

double fraction(Random& random) {
  return static_cast<double>(random.next() >> 11) / (std::uint64_t{1} << 53);
}

// Of both sides. Nobody overlooks a check.
Bitboard overlooked_pieces(const Game& game, float blindness, Random& random) {
  Bitboard overlooked;
  for (const Square square : game.position().occupied()) {
    const bool just_moved = game.moves_made() > 0 && game.history().back().move.to == square;
    const float chance = blindness * easily_overlooked[kind_of(game.position().at(square))];
    if (fraction(random) < (just_moved ? just_moved_share * chance : chance))
      overlooked |= Bitboard::of(square);
  }
  return game.in_check() ? overlooked & game.position().pieces(game.to_move()) : overlooked;
}

// It does not see the captures of its own overlooked pieces, unless it has nothing else.
MoveList moves_seen(const Game& game, Bitboard overlooked) {
  const MoveList legal = game.legal_moves();
  MoveList seen;
  for (const Move move : legal) {
    if (!overlooked.has(move.from) || victim_of(game.position(), move) == Kind::none) seen.add(move);
  }
  return seen.empty() ? legal : seen;
}

// The network has learnt the board and its mirror image, and errs differently on each.
std::vector<float> mean_logits(const PolicyInput& input) {
  std::vector<float> logits = shipped_policy().logits(input);
  std::ranges::transform(logits, shipped_policy().logits(mirrored(input)), logits.begin(),
                         [](float a, float b) { return (a + b) / 2; });
  return logits;
}

// A pass, or a move back to a position that has been.
bool marks_time(Game& game, Move move) {
  game.play(move);
  const bool repeats = game.history().back().occurrences > 1;
  game.undo();
  return move.is_pass() || repeats;
}

// Drops the moves that no person would play with their eyes open. Some are always left.
void keep_sensible(std::vector<Choice>& choices, Game game) {
  Score best_active = -infinite;
  for (const Choice& choice : choices) {
    if (!marks_time(game, choice.move)) best_active = std::max(best_active, choice.score);
  }
  std::erase_if(choices, [&](const Choice& choice) {
    const Score needed = is_decisive(best_active) ? 1 : worth_repeating;
    return choice.score < best_active + needed && marks_time(game, choice.move);
  });
  const Score best = std::ranges::max(choices, {}, &Choice::score).score;
  std::erase_if(choices,
                [&](const Choice& choice) { return best - choice.score > (best > max_eval ? 0 : gift); });
}

// Leaves the likeliest first.
void set_chances(std::vector<Choice>& choices, const Habits& habits) {
  const Score best = std::ranges::max(choices, {}, &Choice::score).score;
  for (Choice& choice : choices) choice.logit -= habits.care * static_cast<float>(best - choice.score) / 100;
  std::ranges::stable_sort(choices, std::greater(), &Choice::logit);
  const float top = choices.front().logit;
  std::erase_if(choices, [&](const Choice& choice) { return choice.logit - top < least_logit; });
  double total = 0;
  for (Choice& choice : choices)
    total += choice.chance = std::exp(double{(choice.logit - top) / habits.temperature});
  for (Choice& choice : choices) choice.chance /= total;
}

// The more moves are about as likely, the longer a person takes: little over a recapture or in the opening.
std::chrono::milliseconds thinking_time(const Game& game, const std::vector<Choice>& choices,
                                        Random& random) {
  constexpr int opening_moves = 10;
  double odds = 0;  // Against the likeliest move, at a temperature of 1.
  for (const Choice& choice : choices) odds += std::exp(double{choice.logit - choices.front().logit});
  const double per_doubt = game.moves_made() < opening_moves ? 500 : 1500;
  return std::chrono::milliseconds(400 +
                                   std::lround(per_doubt * std::log(odds) * (0.6 + 0.8 * fraction(random))));
}

}  // namespace

SearchResult play_like_a_person(const Game& game, const Habits& habits, Random random) {
  const Bitboard overlooked = overlooked_pieces(game, habits.blindness, random);
  const MoveList moves = moves_seen(game, overlooked);
  const MoveScores scores =
      score_moves(game, moves, static_cast<int>(habits.depth + fraction(random)), overlooked);
  const std::vector<float> logits = mean_logits(policy_input(game, moves, scores, overlooked));

  std::vector<Choice> choices;
  choices.reserve(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index)
    choices.push_back({moves[index], scores.by_depth.back()[index], logits[index]});
  keep_sensible(choices, game);
  set_chances(choices, habits);

  auto chosen = choices.begin();
  for (double left = fraction(random); left >= chosen->chance && chosen + 1 != choices.end(); ++chosen)
    left -= chosen->chance;
  SearchResult result{to_text(chosen->move), chosen->score, static_cast<int>(scores.by_depth.size()),
                      scores.nodes};
  for (const Choice& choice : choices)
    result.candidates.push_back({to_text(choice.move), static_cast<float>(choice.chance)});
  result.thinking_time = thinking_time(game, choices, random);
  return result;
}

}  // namespace daeguk::engine::janggi
