#include "tests/sim/simulator.hpp"

#include <algorithm>
#include <array>

#include "server/store/audit/audit.hpp"
#include "server/store/sql/standings.hpp"
#include "server/store/sqlite/database_file.hpp"
#include "tests/sim/fault_injector.hpp"
#include "tests/sim/generators.hpp"
#include "tests/sim/invariants/counting.hpp"
#include "tests/sim/invariants/standings.hpp"
#include "tests/sim/invariants/study.hpp"
#include "tests/sim/workload/study_workload.hpp"
#include "tests/sim/workload/tournament_workload.hpp"

namespace daeguk::sim {
namespace {

// Longer than the server's periodic sweep with the set-ups, holds and clocks after it, and than a rematch
// offer.
constexpr Millis liveness_phase = 130s;
constexpr Millis request_time = 100ms;    // With no fault, any request is answered by then.
constexpr std::uint64_t audit_every = 8;  // Seeds to each run of `daeguk check`, which costs half a seed.

// Short timeouts and low limits, so that a few simulated seconds reach them all.
Limits random_limits(Random& random) {
  Limits limits;
  limits.setup_time = 1500ms;
  limits.restart_hold = random.pick(std::array{500ms, 3000ms});
  limits.gone_after = 1s;
  limits.isolation_timeout = 2s;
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

// The run of one seed.
class Simulation final : public ServerObserver {
 public:
  Simulation(std::uint64_t seed, bool clustered, std::ostream* trace, const std::string& database,
             SimDisk& disk, Coverage& coverage)
      : seed_(seed),
        clustered_(clustered),
        database_(database),
        disk_(disk),
        coverage_(coverage),
        scheduler_(seed, trace) {}

  std::uint64_t run() {
    if (clustered_) open_oracle();
    for (SimServer& server : servers_.all()) boot(server);
    faults_.start();
    if (random_.chance(35)) tournament_workload_.start();
    if (studies_) study_workload_.start();
    run_for(FaultInjector::phase);
    stop_faults();
    run_for(liveness_phase);
    require_liveness();
    finish_matches();
    require_final_consistency();
    return scheduler_.digest();
  }

 private:
  void on_isolated(SimServer& server) override { workload_.disconnect_from(server); }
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
    tournaments_.after_write();
    for_each_client(&SimClient::after_write);
  }

  void for_each_client(auto visit) {
    for (SimUser& user : workload_.users()) std::ranges::for_each(user.clients(), visit);
    if (final_client_) std::invoke(visit, *final_client_);
  }

  void run_for(Millis time) {
    for (const Tick until = scheduler_.tick() + time; scheduler_.step(until);) after_step();
  }

  void after_step() {
    coverage_.hit(Probe::step);
    faults_.after_step();
    checker_.clock_error = servers_.clock_error();
    if (!(clustered_ || first_server().up()) || !servers_.idle()) return;
    checker_.require_flags_fallen();
    for_each_client(&SimClient::require_up_to_date);
  }

  SimServer& first_server() { return servers_.all().front(); }

  void open_oracle() {
    oracle_.open(database_);
    oracle_.require_durability();
    after_write();
  }

  void boot(SimServer& server) {
    scheduler_.trace("server ", server.number(), " starts");
    const SimDisk::FaultPause pause(disk_);
    server.start(database_);
    if (clustered_) return;
    open_oracle();
    checker_.on_restart();
    seats_.on_restart();
  }

  void stop_faults() {
    scheduler_.trace("fault injection stops, and all users disconnect");
    faults_.stop();
    tournament_workload_.stop();
    study_workload_.stop();
    limits_.max_rooms = Limits{}.max_rooms;
    for (SimUser& user : workload_.users()) user.stop();
  }

  // With nobody connected, timers and the AI must have taken each match as far as they can.
  void require_liveness() const {
    tournaments_.require_liveness();
    for (const MatchModel& match : oracle_.matches()) {
      if (match.ended || match.waiting()) continue;
      if (match.days > 0 && !match.playing()) continue;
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
        first_server().gateway().run_admin_command({"void", match.id},
                                                   [](const Expected<std::string>& /*checked_below*/) {});
        run_for(request_time);
      }
      require(match.ended, "match ", match.id, " cannot be finished");
    }
    run_for(1s);
    for (SimServer& server : servers_.all())
      require(server.gateway().matches_in_memory() == 0, "a finished match stays in memory");
  }

  void finish(const MatchModel& match, const std::string& token) {
    SimClient& client =
        final_client_.emplace(context_, *servers_.random_open(), strict_listener_, "last", 0ms);
    client.hello(token, false);
    client.send_request({.type = "watch", .match = &match});
    run_for(request_time);
    if (match.playing())
      client.send_request({"move", &match, match.turn(), random_move(*match.game, *match.table, random_)});
    run_for(request_time);
    if (!match.ended) client.send_request({"resign", &match});
    run_for(request_time);
    client.close();
  }

  void require_final_consistency() {
    oracle_.require_durability();
    const std::string game(random_.pick(rules::games())->name);
    std::optional<Expected<store::Ranking>> ranking;
    first_server().queries().ranking({.filter = {.game = game}},
                                     [&](Expected<store::Ranking> answer) { ranking = std::move(answer); });
    run_for(request_time);
    require(ranking && *ranking, "the ranking cannot be read");
    require_correct_ranking(oracle_, game, **ranking);
    for (const TournamentModel& model : tournaments_.all()) require_correct_table(model);
    if (studies_) require_correct_study();
    if (seed_ % audit_every != 0) return;
    coverage_.hit(Probe::audit);
    // A ban corrects only the periods that are current, so the audit runs as of a time that has none.
    store::audit::run(oracle_.db(), Utc{},
                      [](const std::string& problem) { require(false, "`daeguk check` finds: ", problem); });
  }

  void require_correct_study() {
    for (int batches = 0; oracle_.db().count("SELECT count(*) FROM unindexed_matches") > 0; ++batches) {
      require(batches < 10, "the outbox of rated matches never empties");
      study_workload_.index_matches(first_server());
      run_for(request_time);
    }
    require_correct_explorer(oracle_);
    require_correct_puzzle_ratings(oracle_);
  }

  void require_correct_table(const TournamentModel& model) {
    using Stored = std::optional<store::StoredTournament>;
    Stored stored;
    first_server().queries().stored_tournament(
        model.id, {}, [&](Expected<Stored> answer) { stored = answer ? *answer : Stored(); });
    run_for(request_time);
    require(stored.has_value(), "tournament ", model.id, " cannot be read");
    tournaments_.require_correct_table(model, *stored);
  }

  std::uint64_t seed_;
  bool clustered_;
  const std::string& database_;
  SimDisk& disk_;
  Coverage& coverage_;
  Scheduler scheduler_;
  Random& random_ = scheduler_.random;
  Limits limits_ = random_limits(random_);
  MoveChecker checker_{scheduler_, coverage_, clustered_};
  SeatChecker seats_{coverage_};
  DbOracle oracle_{[this](const MatchModel& match, const JournalRow& row) {
    checker_.on_row(match, row);
    seats_.on_row(match, row);
  }};
  SimServers servers_{clustered_ ? random_.between(2, 3) : 1, {scheduler_, disk_, coverage_, limits_, *this}};
  SimContext context_{scheduler_, coverage_, oracle_, checker_, servers_, seats_};
  Workload workload_{context_, random_.between(3, 5)};
  TournamentChecker tournaments_{oracle_, coverage_};
  TournamentWorkload tournament_workload_{context_, workload_, tournaments_};
  bool studies_ = seed_ % 3 == 1;
  StudyWorkload study_workload_{context_, workload_};
  FaultInjector faults_{
      context_, disk_, workload_, {[this] { oracle_.close(); }, [this](SimServer& server) { boot(server); }}};
  StrictListener strict_listener_;
  std::optional<SimClient> final_client_;
};

}  // namespace

Simulator::Simulator(bool clustered) : clustered_(clustered) {
  // Small pages make a commit cheap, and make trees split within the few rows of one seed.
  store::SqliteConnection(database_, store::Connection::Mode::write)
      .run_script("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL");
  const store::DatabaseFile migrated(database_);
  {
    store::SqliteConnection db(database_, store::Connection::Mode::write);
    db.transaction(
        [&] { store::standings::follow_calendar(db, store::Calendar("Asia/Seoul"), Scheduler::start_time); });
  }
  disk_.save_snapshot();
}

std::uint64_t Simulator::run(std::uint64_t seed, std::ostream* trace) {
  disk_.restore_snapshot();
  return Simulation(seed, clustered_, trace, database_, disk_, coverage_).run();
}

}  // namespace daeguk::sim
