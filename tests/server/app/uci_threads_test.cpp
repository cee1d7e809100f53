// The UCI engine's threads, in the program that ThreadSanitizer runs. tests/referee/ has the protocol itself.
#include <atomic>
#include <sstream>
#include <thread>

#include <doctest/doctest.h>

#include "engine/janggi/engine.hpp"
#include "engine/janggi/smp/lazy_smp.hpp"
#include "engine/search/limits.hpp"
#include "server/app/uci/session.hpp"

namespace daeguk::engine::janggi {

TEST_CASE("every go gets one bestmove, whatever comes while several threads search") {
  std::istringstream in(
      "setoption name Hash value 1\nsetoption name Threads value 4\nsetoption name MultiPV value 2\n"
      "go nodes 60000\nisready\nposition startpos moves a4b4\nsetoption name Threads value 3\n"
      "go ponder movetime 20\nisready\nponderhit\nucinewgame\n"
      "go infinite\nstop\n"
      "go ponder wtime 1000 btime 1000\nsetoption name Hash value 2\n"
      "go depth 4\nsetoption name UCI_Variant value modern\n"
      "go infinite\n");
  std::stringstream out;
  app::run_uci({&engine, engine.levels.find("master"), "", "1"}, in, out);
  int answers = 0;
  for (std::string line; std::getline(out, line);) answers += line.starts_with("bestmove ") ? 1 : 0;
  CHECK(answers == 6);
}

TEST_CASE("XBoard's commands may come at any point of a search") {
  std::istringstream in(
      "xboard\nprotover 2\nmemory 1\ncores 2\nnew\npost\nsd 5\nusermove a3b3\nping 1\nremove\n"
      "usermove i3h3\n?\nping 2\nforce\nanalyze\nundo\nnopost\nexit\nsd 60\ngo\nresult *\nnew\nsd 3\ngo\n");
  std::stringstream out;
  app::run_uci({&engine, engine.levels.find("master"), "", "1"}, in, out);
  std::string answers;
  for (std::string line; std::getline(out, line);) {
    if (line.starts_with("move ") || line.starts_with("pong ") || line.starts_with('E')) answers += line[0];
  }
  CHECK(answers == "mpmpm");
}

TEST_CASE("the nodes of other threads count against the limit") {
  std::atomic<std::uint64_t> shared_nodes = 0;
  SearchLimits first({.nodes = 10'000}, {}, &shared_nodes);
  SearchLimits second({.nodes = 10'000}, {}, &shared_nodes);
  while (first.nodes() < 4096) first.count_node();
  while (!second.reached()) second.count_node();
  CHECK(second.nodes() == 10'000 - 4096);
  CHECK(second.total_nodes() == 10'000);
}

TEST_CASE("the transposition table never mixes what two threads store in one slot") {
  auto table = TranspositionTable<Move>::with_size(1);
  std::atomic<int> mixed = 0;
  const auto work = [&](int own, int rival) {
    for (int round = 0; round < 100'000; ++round) {
      table.store(own, 0, {.score = own, .depth = own, .bound = Bound::exact});
      const TTEntry<Move> found = table.probe(rival, 0);
      if (found.bound != Bound::none && (found.score != rival || found.depth != rival)) ++mixed;
    }
  };
  std::jthread other(work, 1, 2);
  work(2, 1);
  other.join();
  CHECK(mixed == 0);
}

}  // namespace daeguk::engine::janggi
