#include "tests/sim/simulator.hpp"

#include <algorithm>
#include <array>

#include "server/store/audit/audit.hpp"
#include "server/store/sqlite/database_file.hpp"
#include "tests/sim/generators.hpp"
#include "tests/sim/invariants/counting.hpp"
#include "tests/sim/invariants/standings.hpp"
#include "tests/sim/workload/workload.hpp"

namespace daeguk::sim {
namespace {

constexpr Millis fault_phase = 12s;
// Longer than the server's periodic sweep with the set-ups, holds and clocks after it, and than a rematch
// offer.
constexpr Millis liveness_phase = 130s;
constexpr std::uint64_t audit_every = 8;  // Seeds to each run of `daeguk check`, which costs half a seed.

// Short timeouts and low limits, so that a few simulated seconds reach them all.
Limits random_limits(Random& random) {
  Limits limits;
  limits.setup_time = 1500ms;
  limits.restart_hold = random.pick(std::array{500ms, 3000ms});
  limits.gone_after = 1s;
  limits.idle_after = random.pick(std::array{0ms, 500ms, 30'000ms});
  limits.wins_per_day = random.pick(std::array{1U, 20U});
  limits.short_wins_per_day = random.pick(std::array{0U, 1U, 3U, 20U});
  limits.client.matches_per_player = random.pick(std::array{2U, 3U, 20U});
  limits.max_unsent_bytes = 16'000;
  if (random.chance(10)) limits.max_rooms = 3;
  return limits;
}

// For the client that finishes the last matches, to which any refusal is a violation.
class StrictListener final : public ClientListener {
 public:
  void on_signed_in(SimClient& /*client*/, const std::string& /*token*/) override {}
  void on_auth_failure(SimClient& /*client*/, std::string_view code) override {
    require(false, "after the faults have stopped, hello is refused as ", code);
  }
  void on_match_update(SimClient& /*client*/, const MatchModel& /*match*/, std::int64_t /*seq*/) override {}
  void on_refusal(SimClient& /*client*/, const Request& request, std::string_view code) override {
    require(false, "after the faults have stopped, ", request.type, " is refused as ", code);
  }
};

// The run of one seed, and its fault injection.
class Simulation final : public StoreObserver {
 public:
  Simulation(std::uint64_t seed, std::ostream* trace, const std::string& database, SimDisk& disk,
             Coverage& coverage)
      : seed_(seed), database_(database), disk_(disk), coverage_(coverage), scheduler_(seed, trace) {}

  std::uint64_t run() {
    boot();
    schedule_faults();
    run_for(fault_phase);
    stop_faults();
    run_for(liveness_phase);
    require_liveness();
    finish_matches();
    require_final_consistency();
    return scheduler_.digest();
  }

 private:
  using Injector = void (Simulation::*)();

  void on_disk_error() override { checker_.on_disk_error(); }
  void before_completions() override { checker_.before_completions(); }
  void after_completions() override { checker_.after_completions(); }
  void after_write() override {
    const SimDisk::FaultPause pause(disk_);
    if (oracle_.refresh()) {
      require_correct_counting(oracle_, limits_);
      require_correct_standings(oracle_, scheduler_.max_wall_time());
    }
    seats_.after_write(oracle_);
  }

  void run_for(Millis time) {
    for (const Tick until = scheduler_.tick() + time; scheduler_.step(until);) after_step();
  }

  void after_step() {
    coverage_.hit(Probe::step);
    if (!server_.up()) return;
    if (disk_.crashed() || crash_at_ == server_.commit_phase()) crash();
    if (!server_.up() || !server_.store_idle()) return;
    checker_.require_flags_fallen();
    for (const SimUser& user : workload_.users())
      std::ranges::for_each(user.clients(), &SimClient::require_up_to_date);
    if (final_client_) final_client_->require_up_to_date();
  }

  // Swarm testing: each seed enables only some kinds of fault, since one kind in plenty can mask another.
  void schedule_faults() {
    const std::array<std::pair<Injector, int>, 6> kinds{{{&Simulation::inject_latency, 3},
                                                         {&Simulation::inject_disk_fault, 2},
                                                         {&Simulation::inject_crash, 1},
                                                         {&Simulation::inject_clock_jump, 1},
                                                         {&Simulation::send_admin_command, 4},
                                                         {&Simulation::race_to_join, 3}}};
    for (const auto& [injector, mean_count] : kinds) {
      for (int times = random_.chance(55) ? random_.between(1, (2 * mean_count) - 1) : 0; times > 0;
           --times) {
        scheduler_.after(1s + (random_.between(0, 200) * 50ms), [this, action = injector] {
          if (server_.up()) (this->*action)();
        });
      }
    }
    if (random_.chance(10))
      scheduler_.after(scheduler_.random_delay(fault_phase),
                       [this] { crash_at_ = SimServer::CommitPhase::none; });
  }

  void inject_latency() {
    server_.max_latency = {random_.pick(std::array{0ms, 40ms, 400ms, 2000ms}),
                           random_.pick(std::array{0ms, 100ms, 1000ms}),
                           random_.pick(std::array{0ms, 500ms, 5000ms})};
    scheduler_.trace("the latencies of the store and the AI change");
    scheduler_.after(scheduler_.random_delay(6s), [this] { server_.max_latency = {}; });
  }

  void inject_disk_fault() {
    if (disk_.fault()) return;
    const SimDisk::Fault fault = random_.chance(70) ? SimDisk::Fault::full : SimDisk::Fault::unreadable;
    scheduler_.trace("the disk ", fault == SimDisk::Fault::full ? "fills up" : "cannot be read");
    disk_.inject(fault, random_.between(0, 12));
    scheduler_.after(scheduler_.random_delay(random_.pick(std::array{500ms, 5000ms})), [this, fault] {
      if (disk_.fault() != fault) return;
      scheduler_.trace("the disk recovers");
      disk_.clear_fault();
    });
  }

  void inject_crash() {
    if (random_.chance(35)) {
      disk_.inject(SimDisk::Fault::crashed, random_.between(0, 12));
    } else {
      crash_at_ =
          random_.chance(40) ? SimServer::CommitPhase::queued : SimServer::CommitPhase::unacknowledged;
    }
  }

  void inject_clock_jump() {
    coverage_.hit(Probe::clock_jump);
    scheduler_.set_clock_skew(random_.pick(std::array<Millis, 6>{-48h, -1h, -5s, 1h, 25h, 31 * 24h}));
    if (random_.chance(50))
      scheduler_.after(scheduler_.random_delay(5s), [this] { scheduler_.set_clock_skew({}); });
  }

  void send_admin_command() { workload_.send_admin_command(); }
  void race_to_join() { workload_.race_to_join(); }

  void crash() {
    constexpr std::array moments{Probe::crash_when_idle, Probe::crash_before_commit, Probe::crash_before_ack};
    coverage_.hit(disk_.crashed() ? Probe::crash_in_commit
                                  : moments.at(static_cast<std::size_t>(server_.commit_phase())));
    const bool lost_power = random_.chance(60);
    scheduler_.trace(lost_power ? "the power fails" : "the server is killed");
    crash_at_.reset();
    server_.kill();
    oracle_.close();
    disk_.recover(lost_power, random_);
    for (SimUser& user : workload_.users()) user.disconnect();
    scheduler_.after(scheduler_.random_delay(2s), [this] { boot(); });
  }

  void boot() {
    if (server_.up()) return;
    scheduler_.trace("the server starts");
    const SimDisk::FaultPause pause(disk_);
    server_.start(database_);
    oracle_.open(database_);
    oracle_.require_durability();
    after_write();
    checker_.on_restart();
    seats_.on_restart();
  }

  void stop_faults() {
    scheduler_.trace("fault injection stops, and all users disconnect");
    crash_at_.reset();
    disk_.clear_fault();
    server_.max_latency = {};
    limits_.max_rooms = Limits{}.max_rooms;
    for (SimUser& user : workload_.users()) user.stop();
  }

  // With nobody connected, timers and the AI must have taken each match as far as they can.
  void require_liveness() const {
    for (const MatchModel& match : oracle_.matches()) {
      if (match.ended || match.waiting()) continue;
      require(match.playing(), "match ", match.id, " is stuck at its set-ups");
      require(match.player_to_act() != 0, "the AI never moves in match ", match.id);
      require(!match.control, "the clock never runs out in match ", match.id);
    }
  }

  // Each match that is left takes a move and a resignation, or is voided if its player cannot come back.
  void finish_matches() {
    for (const MatchModel& match : oracle_.matches()) {
      if (match.ended) continue;
      const auto& [first, second] = match.players.values;
      const SimUser* user =
          workload_.find(match.player_to_act().value_or(first ? *first : second.value_or(0)));
      const std::string hash = user != nullptr ? identity::digest(user->token()) : "";
      if (oracle_.accepts_token(hash) && oracle_.token_owner(hash) == user->player()) {
        finish(match, user->token());
      } else {
        server_.gateway().run_admin_command({"void", match.id},
                                            [](const Expected<std::string>& /*checked_below*/) {});
        run_for(50ms);
      }
      require(match.ended, "match ", match.id, " cannot be finished");
    }
    run_for(1s);
    require(server_.gateway().matches_in_memory() == 0, "a finished match stays in memory");
  }

  void finish(const MatchModel& match, const std::string& token) {
    SimClient& client = final_client_.emplace(context_, strict_listener_, "last", 0ms);
    client.hello(token, false);
    client.send_request({.type = "watch", .match = &match});
    run_for(50ms);
    if (match.playing())
      client.send_request({"move", &match, match.turn(), random_move(*match.game, *match.table, random_)});
    run_for(20ms);
    if (!match.ended) client.send_request({"resign", &match});
    run_for(50ms);
    client.close();
  }

  void require_final_consistency() {
    oracle_.require_durability();
    const std::string game(random_.pick(rules::games())->name);
    std::optional<Expected<store::Ranking>> ranking;
    server_.queries().ranking({.filter = {.game = game}},
                              [&](Expected<store::Ranking> answer) { ranking = std::move(answer); });
    run_for(50ms);
    require(ranking && *ranking, "the ranking cannot be read");
    require_correct_ranking(oracle_, game, **ranking);
    if (seed_ % audit_every != 0) return;
    coverage_.hit(Probe::audit);
    // A ban corrects only the periods that are current, so the audit runs as of a time that has none.
    store::audit::run(oracle_.db(), Utc{},
                      [](const std::string& problem) { require(false, "`daeguk check` finds: ", problem); });
  }

  std::uint64_t seed_;
  const std::string& database_;
  SimDisk& disk_;
  Coverage& coverage_;
  Scheduler scheduler_;
  Random& random_ = scheduler_.random;
  Limits limits_ = random_limits(random_);
  MoveChecker checker_{scheduler_, coverage_};
  SeatChecker seats_{coverage_};
  DbOracle oracle_{[this](const MatchModel& match, const JournalRow& row) {
    checker_.on_row(match, row);
    seats_.on_row(match, row);
  }};
  SimServer server_{scheduler_, disk_, coverage_, limits_, *this};
  SimContext context_{scheduler_, coverage_, oracle_, checker_, server_, seats_};
  Workload workload_{context_, random_.between(3, 5)};
  StrictListener strict_listener_;
  std::optional<SimClient> final_client_;
  std::optional<SimServer::CommitPhase> crash_at_;  // The server crashes when it next reaches this phase.
};

}  // namespace

Simulator::Simulator() {
  // Small pages make a commit cheap, and make trees split within the few rows of one seed.
  store::SqliteConnection(database_, store::Connection::Mode::write)
      .run_script("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL");
  const store::DatabaseFile migrated(database_);
  disk_.save_snapshot();
}

std::uint64_t Simulator::run(std::uint64_t seed, std::ostream* trace) {
  disk_.restore_snapshot();
  return Simulation(seed, trace, database_, disk_, coverage_).run();
}

}  // namespace daeguk::sim
