#include "engine/training/janggi/measures.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <stdexcept>

#include "engine/janggi/engine.hpp"
#include "engine/review.hpp"
#include "engine/training/janggi/archive.hpp"
#include "engine/training/jobs.hpp"

namespace daeguk::training {
namespace {

using engine::Score;
using engine::SearchResult;

constexpr int opening_length = 10;
constexpr const engine::Engine& janggi_ai = engine::janggi::engine;

struct RealMove {
  Game game;
  Move move;
};

struct Share {
  int hits = 0;
  int count = 0;

  void add(bool hit) {
    hits += hit ? 1 : 0;
    ++count;
  }
  double percent() const { return 100.0 * hits / std::max(count, 1); }
};

SearchResult think_at(const Game& game, const engine::Strength& strength, std::uint64_t seed = 0) {
  return janggi_ai.think(rules::TableOf<Game>(game), strength, seed, {});
}

const engine::Level& grade_named(const std::string& name) {
  const engine::Level* level = janggi_ai.levels.find(name);
  if (level == nullptr || !level->strength.skill)
    throw std::invalid_argument("there is no grade '" + name + "'");
  return *level;
}

double thread_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

// Up to `count` moves past the opening, at random, of those for which `wanted(archived, side)` holds. Each
// comes with its game.
auto sample_moves(const std::vector<ArchivedGame>& games, int count, Random random, const auto& wanted) {
  std::vector<std::pair<const ArchivedGame*, int>> all;
  for (const ArchivedGame& archived : games) {
    archived.replay([&](const Game& game, Move /*move*/) {
      if (game.moves_made() >= opening_length && wanted(archived, game.to_move()))
        all.emplace_back(&archived, game.moves_made());
    });
  }
  random.shuffle(all);
  all.resize(std::min(all.size(), static_cast<std::size_t>(count)));
  return all;
}

RealMove real_move(const ArchivedGame& archived, int ply) {
  Game game = archived.start;
  while (game.moves_made() < ply) game.play(archived.moves[game.moves_made()]);
  return {game, archived.moves[ply]};
}

double chances_of(Score score, double scale) { return 1 / (1 + std::exp(-score / scale)); }

// As the review counts it: each move's chances come from a search of the position after it.
class Judge {
 public:
  Judge(const Game& game, std::uint64_t nodes)
      : game_(game), nodes_(nodes), best_(think_at(game, {.nodes = nodes}).move) {}

  bool is_mistake(const std::string& move) {
    if (move == best_) return false;
    if (!best_chances_) best_chances_ = chances_after(best_);
    return engine::mark_for(static_cast<int>(std::lround(100 * (*best_chances_ - chances_after(move))))) >=
           engine::Mark::mistake;
  }

 private:
  double chances_after(const std::string& move) const {
    Game after = game_;
    after.play(*after.read_move(move));
    if (const auto ending = after.ending()) return ending->winner == game_.to_move() ? 1 : 0;
    return chances_of(-think_at(after, {.nodes = nodes_}).score, janggi_ai.analysis.review->sigmoid_scale);
  }

  const Game& game_;
  std::uint64_t nodes_;
  std::string best_;
  std::optional<double> best_chances_;
};

}  // namespace

void measure_agreement(const Arguments& arguments) {
  std::vector<ArchivedGame> games = read_archive(arguments.words[0]);
  std::erase_if(games, [](const ArchivedGame& game) { return !game.held_out; });
  std::puts("level  moves  likeliest %  played %  opening moves  played %  mean ms  most ms");
  for (const std::string& name : std::span(arguments.words).subspan(1)) {
    const engine::Level& level = grade_named(name);
    Share likeliest;
    Share played;
    Share opening;
    double total_ms = 0;
    double most_ms = 0;
    Random random(arguments.seed_of(0));
    for (const ArchivedGame& archived :
         std::span(games).first(std::min<std::size_t>(games.size(), arguments["games"]))) {
      archived.replay([&](const Game& game, Move move) {
        const double start = thread_ms();
        const SearchResult found = think_at(game, level.strength, random.next());
        const double ms = thread_ms() - start;
        total_ms += ms;
        most_ms = std::max(most_ms, ms);
        (game.moves_made() < opening_length ? opening : played).add(found.move == to_text(move));
        if (game.moves_made() >= opening_length)
          likeliest.add(found.candidates.front().move == to_text(move));
      });
    }
    std::printf("%-5s %6d %12.1f %9.1f %14d %9.1f %8.1f %8.1f\n", name.c_str(), played.count,
                likeliest.percent(), played.percent(), opening.count, opening.percent(),
                total_ms / (played.count + opening.count), most_ms);
  }
}

void measure_errors(const Arguments& arguments) {
  const std::vector<ArchivedGame> games = read_archive(arguments.words[0]);
  std::puts("grade  moves  people %  level %");
  for (const std::string& name : std::span(arguments.words).subspan(1)) {
    const engine::Level& level = grade_named(name);
    const auto moves =
        sample_moves(games, arguments["positions"], Random(arguments.seed_of(0)),
                     [&](const ArchivedGame& game, Side side) { return game.grades[side] == name; });
    Share people;
    Share ours;
    run_in_order(static_cast<int>(moves.size()), arguments["threads"], [&](int index) {
      const RealMove real = real_move(*moves[index].first, moves[index].second);
      Judge judge(real.game, arguments.nodes());
      const std::string own = think_at(real.game, level.strength, arguments.seed_of(index)).move;
      const bool person_errs = judge.is_mistake(to_text(real.move));
      return [&, person_errs, level_errs = own == to_text(real.move) ? person_errs : judge.is_mistake(own)] {
        people.add(person_errs);
        ours.add(level_errs);
      };
    });
    std::printf("%-5s %6d %9.1f %8.1f\n", name.c_str(), people.count, people.percent(), ours.percent());
  }
}

void fit_chances(const Arguments& arguments) {
  const std::vector<ArchivedGame> games = read_archive(arguments.words[0]);
  const auto moves =
      sample_moves(games, arguments["positions"], Random(arguments.seed_of(0)),
                   [](const ArchivedGame& game, Side /*side*/) { return game.winner.has_value(); });
  std::vector<Score> winners_scores;
  run_in_order(static_cast<int>(moves.size()), arguments["threads"], [&](int index) {
    const auto [archived, ply] = moves[index];
    const Game game = real_move(*archived, ply).game;
    const Score score = think_at(game, {.nodes = arguments.nodes()}).score;
    return [&, for_winner = archived->winner == game.to_move() ? score : -score] {
      if (!engine::is_decisive(for_winner)) winners_scores.push_back(for_winner);
    };
  });
  const auto log_loss = [&](int scale) {
    double sum = 0;
    for (const Score score : winners_scores) sum -= std::log(chances_of(score, scale));
    return sum / static_cast<double>(winners_scores.size());
  };
  int best = 100;
  while (log_loss(best + 10) < log_loss(best)) best += 10;
  std::printf("scale %d, from %zu positions; log loss %.4f\nlead  positions  predicted %%  won %%\n", best,
              winners_scores.size(), log_loss(best));
  for (const auto& [low, high] : {std::pair{0, 1}, {1, 2}, {2, 4}, {4, 7}, {7, 12}, {12, 300}}) {
    Share won;
    double predicted = 0;
    for (const Score score : winners_scores) {
      if (std::abs(score) < 100 * low || std::abs(score) >= 100 * high) continue;
      won.add(score > 0);
      predicted += 100 * chances_of(std::abs(score), best);
    }
    std::printf("%3d+ %10d %12.1f %6.1f\n", low, won.count, predicted / std::max(won.count, 1),
                won.percent());
  }
}

}  // namespace daeguk::training
