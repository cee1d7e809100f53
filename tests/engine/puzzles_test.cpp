#include <map>
#include <set>

#include <doctest/doctest.h>

#include "engine/puzzles/judge.hpp"
#include "engine/puzzles/miner.hpp"

namespace daeguk::engine::puzzles {
namespace {

const rules::GameType& janggi_type = *rules::find_game("janggi");

// Either chariot mates on the back rank, while the other keeps the king there.
const Puzzle two_mates{&janggi_type, "modern",    "4k4/R8/9/9/9/8p/9/9/1R6C/3K5 w - - 0 1",
                       {"b2b10"},    "mate-in-1", 600};

Judgement judged(const Puzzle& puzzle, const std::vector<std::string>& tries) {
  return *judge(puzzle, tries);
}

}  // namespace

TEST_CASE("the shipped puzzles are many, distinct, and of every theme, and each solution solves its puzzle") {
  const std::vector<Puzzle> puzzles = parse_rows(shipped_rows()).value();
  std::map<std::string_view, int> counts;
  std::set<std::string> positions;
  for (const Puzzle& puzzle : puzzles) {
    ++counts[puzzle.game->name];
    ++counts[puzzle.theme];
    CHECK(positions.insert(puzzle.position).second);
    std::vector<std::string> own;
    for (std::size_t ply = 0; ply < puzzle.solution.size(); ply += 2) own.push_back(puzzle.solution[ply]);
    const Judgement judgement = judged(puzzle, own);
    CHECK((judgement.progress == Progress::solved && judgement.line == puzzle.solution));
  }
  CHECK(counts["janggi"] >= 1000);
  CHECK(counts["omok"] >= 300);
  for (const auto* theme : {"mate-in-1", "mate-in-2", "mate-in-3", "long-mate", "hanging-piece", "fork",
                            "sacrifice", "combination", "win-in-2", "four-three", "vcf", "vct"}) {
    CAPTURE(theme);
    CHECK(counts[theme] >= 10);
  }
}

TEST_CASE("a slower mate is accepted, and the defence is played until it comes") {
  const Judgement slower = judged(two_mates, {"b2b3"});
  REQUIRE(slower.progress == Progress::playing);
  REQUIRE(slower.line.size() == 2);
  CHECK(judged(two_mates, {"b2b3", "b3b10"}).progress == Progress::solved);
}

TEST_CASE(
    "a move that throws the win away fails with its refutation, and one that is illegal or too late is "
    "refused") {
  const Judgement wrong = judged(two_mates, {"a9e9"});
  CHECK(wrong.progress == Progress::failed);
  CHECK(judged(two_mates, {"a9e9", "no move"}).line == wrong.line);
  CHECK(wrong.line == std::vector<std::string>{"a9e9", "e10e9"});
  CHECK(judge(two_mates, std::vector<std::string>{"a9b8"}).error().why.starts_with("move 1: "));
  CHECK(judge(two_mates, std::vector<std::string>{"b2b10", "a9a8"}).error().why.starts_with("move 2: "));
}

TEST_CASE("the miner finds a chariot that a move has left hanging, and nothing in a quiet opening") {
  const std::string start = (*janggi_type.open({.rules = "standard"}))->position();
  GameLine line{&janggi_type,
                "standard",
                start,
                {"i4h4", "b10c8", "h1g3", "h10g8", "h3e3", "b8e8", "e2e1", "e9e10", "f1e2", "f10e9", "c4d4",
                 "c7d7", "b1c3", "a10a9", "a1a2", "a9a10", "a2a1", "i7h7"}};
  const std::vector<Puzzle> found = mine(line);
  REQUIRE(found.size() == 1);
  CHECK(found[0].solution.front() == "i1i10");
  CHECK(is_sound(found[0], 20'000));
  Puzzle other = found[0];
  other.solution = {"a4b4"};
  CHECK_FALSE(is_sound(other, 20'000));
  line.moves.pop_back();
  CHECK(mine(line).empty());
}

TEST_CASE("the analyser's lines are legal, best first, and begin with different moves") {
  for (const auto* name : {"janggi", "omok", "reverse-chess"}) {
    const rules::GameType& game = *rules::find_game(name);
    const auto table = std::move(*game.open({.rules = game.rule_sets[0]}));
    if (game.name == "omok") REQUIRE(table->play("h8"));
    const auto lines = engine_for(game).analysis.new_analyser(5000)->best_lines(*table, 5000, 3);
    std::set<std::string> first_moves;
    for (const PrincipalVariation& line : lines) {
      first_moves.insert(line.moves.at(0));
      const auto played = table->clone();
      for (const std::string& move : line.moves) REQUIRE((played->check(move) && played->play(move)));
    }
    CHECK(first_moves.size() == 3);
    CHECK(std::ranges::is_sorted(lines, std::greater(), &PrincipalVariation::score));
  }
}

}  // namespace daeguk::engine::puzzles
