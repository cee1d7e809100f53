#include "server/app/tools/load.hpp"

#include <deque>
#include <iostream>

#include "server/app/tools/game_arguments.hpp"
#include "server/app/tools/load_match.hpp"
#include "server/core/process.hpp"
#include "server/identity/secrets.hpp"

namespace daeguk::app {
namespace {

using Clock = LoadRun::Clock;
using Seconds = std::chrono::duration<double>;

constexpr std::size_t arriving_at_once = 100;
constexpr Seconds patience(30);

Clock::duration of_seconds(double seconds) { return std::chrono::round<Clock::duration>(Seconds(seconds)); }

class Load {
 public:
  explicit Load(const LoadOptions& options)
      : options_(options),
        run_{transport::WsClient(options.url), game_named(options.game), of_seconds(options.interval),
             Random(options.seed), '_' + identity::new_match_id(identity::secure_random).substr(0, 6)} {
    run_.on_ready = [this] {
      ++ready_;
      admit();
    };
    run_.on_move = [this] {
      if (run_.latencies.count() == options_.moves) run_.client.stop();
    };
  }

  int run() {
    admit();
    show_progress(0, Clock::now());
    run_.client.run();
    const double seconds = Seconds(Clock::now() - began_).count();
    options_.json ? print_json(seconds) : print_text(seconds);
    return run_.refusals.empty() ? 0 : 2;
  }

 private:
  // Seats the pairs a few at a time, then the watchers, and then starts play.
  void admit() {
    const std::size_t all = options_.matches + options_.watchers;
    const std::size_t may_come =
        std::min(ready_ + arriving_at_once, ready_ < options_.matches ? options_.matches : all);
    for (; admitted_ < may_come; ++admitted_) {
      if (admitted_ < options_.matches) {
        pairs_.emplace_back(run_, admitted_);
      } else {
        pairs_.front().add_watcher();
      }
    }
    if (ready_ == all) play();
  }

  void play() {
    run_.playing = true;
    began_ = Clock::now();
    std::cerr << "playing " << options_.matches << " matches\n";
    const auto count = std::ssize(pairs_);
    for (std::ptrdiff_t i = 0; i < count; ++i) pairs_[i].play_from(began_ + run_.interval * i / count);
    if (options_.moves == 0)
      run_.client.at(began_ + of_seconds(options_.duration), [this] { run_.client.stop(); });
  }

  void show_progress(std::size_t done_before, Clock::time_point last_advance) {
    run_.client.at(Clock::now() + std::chrono::seconds(1), [=, this] {
      const std::size_t done = ready_ + run_.latencies.count();
      if (run_.playing) {
        std::cerr << std::lround(Seconds(Clock::now() - began_).count()) << " s: " << run_.latencies.count()
                  << " moves\n";
      } else {
        std::cerr << ready_ << " of " << options_.matches + options_.watchers
                  << " matches and watchers are ready\n";
      }
      if (done == done_before && Clock::now() - last_advance > patience + run_.interval)
        throw std::runtime_error("the server has stopped answering");
      show_progress(done, done == done_before ? last_advance : Clock::now());
    });
  }

  void print_text(double seconds) {
    Latencies& times = run_.latencies;
    std::cout << std::setprecision(4) << times.count() << " moves in " << seconds << " s; "
              << run_.matches_ended << " matches ended; watchers got " << run_.events_watched << " events\n";
    for (const auto& [code, count] : run_.refusals)
      std::cout << "refused with " << code << ": " << count << '\n';
    std::cout << "from a move to its acknowledgement: median " << times.percentile(0.5)
              << " ms, 99th percentile " << times.percentile(0.99) << " ms, slowest " << times.percentile(1)
              << " ms\n";
    times.print_histogram(std::cout);
  }

  void print_json(double seconds) {
    JsonWriter out;
    const auto thousandths = [&](const char* key, double value) {
      out.key(key).decimal(std::llround(value * 1000), 3);
    };
    out.object([&] {
      out.field("moves", run_.latencies.count()).field("matches_ended", run_.matches_ended);
      out.field("events_watched", run_.events_watched).key("refusals").object([&] {
        for (const auto& [code, count] : run_.refusals) out.field(code, count);
      });
      thousandths("seconds", seconds);
      thousandths("median_ms", run_.latencies.percentile(0.5));
      thousandths("p99_ms", run_.latencies.percentile(0.99));
      thousandths("slowest_ms", run_.latencies.percentile(1));
    });
    std::cout << out.take() << '\n';
  }

  const LoadOptions& options_;
  LoadRun run_;
  std::deque<LoadPair> pairs_;
  std::size_t admitted_ = 0;
  std::size_t ready_ = 0;
  Clock::time_point began_;
};

}  // namespace

int run_load(const LoadOptions& options) {
  prepare_process();
  return Load(options).run();
}

}  // namespace daeguk::app
