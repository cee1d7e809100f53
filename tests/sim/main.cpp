// Runs seeds of the simulation, and says how to replay one that fails.
#include <array>
#include <csignal>
#include <iomanip>
#include <iostream>
#include <limits>
#include <optional>
#include <span>

#include <sys/time.h>
#include <unistd.h>

#include "server/core/text.hpp"
#include "tests/sim/require.hpp"
#include "tests/sim/simulator.hpp"

// A sanitizer's finding then ends in SIGABRT, and so names its seed too.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char* __asan_default_options() { return "abort_on_error=1:allow_user_segv_handler=0"; }
extern "C" const char* __ubsan_default_options() { return "abort_on_error=1"; }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

namespace daeguk::sim {
namespace {

constexpr std::string_view usage = "usage: simulate [--from SEED] [--seeds COUNT] [--cluster] [--trace]\n";
constexpr std::uint64_t min_seeds_for_coverage = 200;  // From this many on, every probe must be hit.
constexpr std::uint64_t progress_every = 10'000;
constexpr std::time_t max_cpu_seconds = 20;  // For one seed, past which it is taken to hang.

struct Options {
  std::uint64_t from = 1;
  std::uint64_t seeds = 1;
  bool cluster = false;
  bool trace = false;
};

std::optional<Options> parse_options(std::span<char*> args) {
  Options options;
  for (std::size_t i = 0; i < args.size(); ++i) {
    const std::string_view arg = args[i];
    if (arg == "--trace" || arg == "--cluster") {
      (arg == "--trace" ? options.trace : options.cluster) = true;
      continue;
    }
    if ((arg != "--from" && arg != "--seeds") || ++i == args.size()) return std::nullopt;
    const auto number = number_in<std::uint64_t>(args[i], 1, std::numeric_limits<std::int64_t>::max());
    if (!number) return std::nullopt;
    (arg == "--from" ? options.from : options.seeds) = *number;
  }
  return options;
}

// How to replay the seed under way, ready for a signal handler.
std::string replay_line;

void on_fatal_signal(int number) {
  constexpr std::string_view crashed = "the simulation crashed, or hangs\n";
  for (const std::string_view text : {crashed, std::string_view(replay_line)}) {
    if (::write(STDOUT_FILENO, text.data(), text.size()) < 0) break;
  }
  std::signal(number, SIG_DFL);
  std::raise(number);
}

// The run's digest, or none if it failed.
std::optional<std::uint64_t> run_seed(Simulator& simulator, std::uint64_t seed, const std::string& program,
                                      bool trace) {
  replay_line = concat("  replay: ", program, simulator.clustered() ? " --cluster" : "", " --from ", seed,
                       " --trace\n");
  const itimerval budget{.it_value = {.tv_sec = max_cpu_seconds}};
  setitimer(ITIMER_VIRTUAL, &budget, nullptr);
  std::string failure;
  try {
    return simulator.run(seed, trace ? &std::cout : nullptr);
  } catch (const InvariantViolation& violation) {
    failure = violation.what;
  } catch (const std::exception& error) {
    failure = concat("an exception ends the server: ", error.what());
  }
  std::cout << "seed " << seed << " fails: " << failure << '\n' << replay_line << std::flush;
  return std::nullopt;
}

// Returns whether every probe was hit.
bool print_coverage(const Simulator& simulator) {
  bool all = true;
  for (const std::string_view name : probe_names.all) {
    const Probe probe = *probe_names.find(name);
    if (!is_reachable(probe, simulator.clustered())) continue;
    const std::int64_t count = simulator.coverage()[probe];
    std::cout << std::setw(12) << count << ' ' << name << '\n';
    all &= count > 0;
  }
  return all;
}

int simulate(const Options& options, const std::string& program) {
  for (const int number : {SIGABRT, SIGBUS, SIGFPE, SIGSEGV, SIGVTALRM}) std::signal(number, on_fatal_signal);
  Simulator simulator(options.cluster);
  std::uint64_t failures = 0;
  std::optional<std::uint64_t> last_digest;
  for (std::uint64_t done = 0; done < options.seeds;) {
    last_digest = run_seed(simulator, options.from + done, program, options.trace);
    if (!last_digest) ++failures;
    if (++done % progress_every == 0)
      std::cout << done << " seeds, " << failures << " failed\n" << std::flush;
  }
  const double cpu_ms = 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  const bool covered = print_coverage(simulator) || options.seeds < min_seeds_for_coverage;
  const bool deterministic =
      !last_digest || run_seed(simulator, options.from + options.seeds - 1, program, false) == last_digest;
  if (!covered) std::cout << "a coverage probe was never hit\n";
  if (!deterministic) std::cout << "not deterministic: the last seed ran differently a second time\n";
  std::cout << options.seeds << " seeds, " << failures << " failed, " << std::fixed << std::setprecision(1)
            << cpu_ms / static_cast<double>(options.seeds) << " ms of CPU a seed\n";
  return failures == 0 && covered && deterministic ? 0 : 1;
}

}  // namespace
}  // namespace daeguk::sim

int main(int argc, char** argv) try {
  const auto options = daeguk::sim::parse_options(std::span(argv, argc).subspan(1));
  if (options) return daeguk::sim::simulate(*options, argv[0]);
  std::cerr << daeguk::sim::usage;
  return 2;
} catch (const std::exception& error) {
  std::cerr << "simulate: " << error.what() << '\n';
  return 2;
}
