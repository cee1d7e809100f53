// Both programs are timed by the processor time that they use, so other work on the machine skews neither.
#include "server/app/tools/bench.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <sstream>

#include <unistd.h>

#include "engine/engine.hpp"
#include "server/app/bot/engine_process.hpp"
#include "server/app/tools/bench_levels.hpp"
#include "server/app/tools/game_arguments.hpp"

namespace daeguk::app {
namespace {

// The start, and positions from the engine's own games.
constexpr std::array<std::string_view, 6> bench_positions{
    "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1",
    "3a1abnr/4k4/3nc4/1ppbp1p1p/1r7/2cN1N3/P2P1P2P/1C2C4/4K4/R1BA1AB1R w - - 8 9",
    "rnbk1a3/4a4/3c1n1c1/2p1p3p/p8/6R2/P1P1P3P/2N1CN1C1/4KAr2/2BA1R3 b - - 5 17",
    "4aan2/9/5k1c1/3R1bN2/p8/2b3p1B/1rP6/4C4/4K4/4AAB2 w - - 0 29",
    "4ka3/2Cba4/9/1N2R4/5p1p1/1r5c1/2nN5/9/4A4/4KC3 b - - 1 43",
    "3a1a3/4k4/4c4/3PR4/4P4/9/3PBr3/9/4AA3/4K4 w - - 35 61",

};
constexpr std::string_view peer_name = "fairy-stockfish";

struct Measurement {
  std::uint64_t count = 0;
  double seconds = 0;

  double rate() const { return static_cast<double>(count) / std::max(seconds, 1e-6); }
};

Measurement measure_own(const auto& count_on) {
  const rules::GameType& game = game_named("janggi");
  Measurement measured;
  const std::clock_t start = std::clock();
  for (const std::string_view position : bench_positions) {
    measured.count += count_on(game, *open_table(game, {.position = position}));
  }
  measured.seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  return measured;
}

// Debian installs it in /usr/games, which is not on every PATH.
std::string find_peer() {
  const char* path = std::getenv("PATH");  // NOLINT(concurrency-mt-unsafe): no other thread runs.
  std::istringstream folders(std::string(path != nullptr ? path : "") + ":/usr/games");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string program = folder + '/' + std::string(peer_name);
    if (access(program.c_str(), X_OK) == 0) return program;
  }
  return "";
}

// Returns the engine's name.
std::string handshake(EngineProcess& peer) {
  peer.send("uci");
  const std::string said = peer.read_until("uciok");
  if (said.find(" var janggi") == std::string::npos)
    throw std::runtime_error("the peer does not play janggi");
  peer.send("setoption name UCI_Variant value janggi");
  peer.send("isready");
  peer.read_until("readyok");
  return said.substr(0, said.find('\n'));
}

std::uint64_t number_after_last(std::string_view label, std::string_view text) {
  const std::size_t at = text.rfind(label);
  std::uint64_t number = 0;
  if (at == std::string_view::npos ||
      std::from_chars(text.data() + at + label.size(), text.data() + text.size(), number).ec != std::errc{}) {
    throw std::runtime_error("the peer gave no count");
  }
  return number;
}

// The time that the peer takes to start and do nothing is not held against it.
Measurement measure_peer(const std::string& program, const std::string& go, std::string_view last_line,
                         std::string_view label) {
  EngineProcess idle(program);
  handshake(idle);
  const auto start_up = idle.quit();

  EngineProcess peer(program);
  handshake(peer);
  Measurement measured;
  for (const std::string_view position : bench_positions) {
    peer.send("position fen " + std::string(position));
    peer.send(go);
    measured.count += number_after_last(label, peer.read_until(last_line));
  }
  measured.seconds = (peer.quit() - start_up).count();
  return measured;
}

void report(std::string_view test, std::string_view program, const Measurement& measured,
            std::string_view unit) {
  std::cout << std::left << std::setw(8) << test << std::setw(16) << program << std::right << std::setw(11)
            << measured.count << ' ' << unit << " in " << std::fixed << std::setprecision(3)
            << measured.seconds << " s: " << std::setprecision(2) << measured.rate() / 1e6
            << " million a second\n"
            << std::flush;
}

void report_peer(std::string_view test, const Measurement& ours, const Measurement& theirs,
                 std::string_view unit) {
  report(test, peer_name, theirs, unit);
  std::cout << std::left << std::setw(8) << test << "ratio " << std::setprecision(1)
            << ours.rate() / theirs.rate() << '\n';
}

void bench_perft(const std::string& peer, int depth) {
  const Measurement ours = measure_own(
      [&](const rules::GameType& game, const rules::Table& table) { return game.perft(table, depth); });
  report("perft", "daeguk", ours, "leaves");
  if (peer.empty()) return;
  const Measurement theirs =
      measure_peer(peer, "go perft " + std::to_string(depth), "Nodes searched", "Nodes searched: ");
  report_peer("perft", ours, theirs, "leaves");
  if (ours.count != theirs.count)
    throw std::runtime_error("the two programs count different numbers of leaves");
}

// Returns the number of nodes.
std::uint64_t bench_search(const std::string& peer, int depth) {
  const Measurement ours = measure_own([&](const rules::GameType& game, const rules::Table& table) {
    return engine::engine_for(game).think(table, {.depth = depth}, 0, {}).nodes;
  });
  report("search", "daeguk", ours, "nodes");
  if (!peer.empty()) {
    // A depth means something else to each engine, so the peer is given nodes: a quarter of ours, to save
    // time.
    const std::string go = "go nodes " + std::to_string(1 + ours.count / 4 / bench_positions.size());
    report_peer("search", ours, measure_peer(peer, go, "bestmove", " nodes "), "nodes");
  }
  return ours.count;
}

}  // namespace

int run_bench(const BenchOptions& options) {
  if (!options.levels_of.empty()) {
    bench_levels(options.levels_of);
    return 0;
  }
  if (options.perft_depth < 1 || options.perft_depth > 6)
    throw std::invalid_argument("the perft depth is 1 to 6");
  if (options.search_depth < 1 || options.search_depth > 20) {
    throw std::invalid_argument("the search depth is 1 to 20");
  }
  std::string peer = options.peer.empty() ? find_peer() : options.peer;
  if (options.alone) peer.clear();
  if (!peer.empty()) {
    EngineProcess engine(peer);
    std::cout << "peer    " << handshake(engine) << '\n';
  } else if (!options.alone) {
    std::cerr << peer_name << " was not found, so there are no ratios; install it, or give --peer\n";
  }
  bench_perft(peer, options.perft_depth);
  const std::uint64_t nodes = bench_search(peer, options.search_depth);
  std::cout << "fingerprint " << nodes << '\n';
  return 0;
}

}  // namespace daeguk::app
