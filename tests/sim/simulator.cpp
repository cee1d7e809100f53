#include "tests/sim/simulator.hpp"

#include <algorithm>
#include <array>

#include "server/store/audit/audit.hpp"
#include "server/store/sqlite/database_file.hpp"
#include "tests/sim/generators.hpp"
#include "tests/sim/invariants/standings.hpp"
#include "tests/sim/workload/workload.hpp"

namespace daeguk::sim {
namespace {

constexpr Millis spell = 12s;
// Longer than a sweep of the hub with the set-ups, holds and clocks after it, and than an offer of a rematch.
constexpr Millis calm = 130s;
constexpr std::uint64_t check_every = 8;  // Seeds to each run of `daeguk check`, which costs half a seed.

// Short waits and low limits, so that a few seconds meet them all.
Limits any_limits(Random& luck) {
  Limits limits;
  limits.setup_time = 1500ms;
  limits.restart_hold = luck.pick(std::array{500ms, 3000ms});
  limits.gone_after = 1s;
  limits.idle_after = luck.pick(std::array{0ms, 500ms, 30'000ms});
  limits.wins_per_day = luck.pick(std::array{1U, 20U});
  limits.client.matches_per_player = luck.pick(std::array{2U, 3U, 20U});
  limits.max_unsent_bytes = 16'000;
  if (luck.chance(10)) limits.max_rooms = 3;
  return limits;
}

// Comes for the end of a seed, and takes no refusal.
class Finisher final : public User {
 public:
  void signed_in(Tab& /*tab*/, const std::string& /*token*/) override {}
  void turned_away(Tab& /*tab*/, std::string_view code) override {
    require(false, "with no fault left, hello is refused as ", code);
  }
  void heard(Tab& /*tab*/, const History& /*match*/, std::int64_t /*seq*/) override {}
  void refused(Tab& /*tab*/, const Request& request, std::string_view code) override {
    require(false, "with no fault left, ", request.type, " is refused as ", code);
  }
};

class Run final : public Onlooker {
 public:
  Run(std::uint64_t seed, std::ostream* trace, const std::string& database, Disk& disk, Census& census)
      : seed_(seed), database_(database), disk_(disk), census_(census), timeline_(seed, trace) {}

  std::uint64_t play() {
    boot();
    weather();
    pass(spell);
    clear_up();
    pass(calm);
    require_unattended_progress();
    finish_matches();
    require_sound_books();
    return timeline_.digest();
  }

 private:
  using Fault = void (Run::*)();

  void failed() override { referee_.disturbed(); }
  void answering() override { referee_.answering(); }
  void answered() override { referee_.answered(); }
  void written() override {
    const Disk::Spared spared(disk_);
    if (ledger_.catch_up()) require_true_standings(ledger_, limits_.wins_per_day, timeline_.wall_peak());
  }

  void pass(Millis time) {
    for (const Tick until = timeline_.tick() + time; timeline_.step(until);) after_step();
  }

  void after_step() {
    census_.count(Seen::step);
    if (!machine_.up()) return;
    if (disk_.dead() || doom_ == machine_.commit()) crash();
    if (!machine_.up() || !machine_.store_idle()) return;
    referee_.require_flags_fallen();
    for (const Person& person : crowd_.people())
      std::ranges::for_each(person.tabs(), &Tab::require_up_to_date);
    if (last_tab_) last_tab_->require_up_to_date();
  }

  // Each seed has only some of the faults, since one kind in plenty can hide another.
  void weather() {
    const std::array<std::pair<Fault, int>, 6> kinds{{{&Run::slow_down, 3},
                                                      {&Run::break_disk, 2},
                                                      {&Run::doom, 1},
                                                      {&Run::jump, 1},
                                                      {&Run::order, 4},
                                                      {&Run::race, 3}}};
    for (const auto& [fault, usual] : kinds) {
      for (int times = luck_.chance(55) ? luck_.between(1, (2 * usual) - 1) : 0; times > 0; --times) {
        timeline_.after(1s + (luck_.between(0, 200) * 50ms), [this, strike = fault] {
          if (machine_.up()) (this->*strike)();
        });
      }
    }
    if (luck_.chance(10)) timeline_.after(timeline_.up_to(spell), [this] { doom_ = Machine::Commit::none; });
  }

  void slow_down() {
    machine_.pace = {luck_.pick(std::array{0ms, 40ms, 400ms, 2000ms}),
                     luck_.pick(std::array{0ms, 100ms, 1000ms}), luck_.pick(std::array{0ms, 500ms, 5000ms})};
    timeline_.note("the store and the AI change pace");
    timeline_.after(timeline_.up_to(6s), [this] { machine_.pace = {}; });
  }

  void break_disk() {
    if (disk_.fault()) return;
    const Disk::Fault fault = luck_.chance(70) ? Disk::Fault::full : Disk::Fault::unreadable;
    timeline_.note("the disk ", fault == Disk::Fault::full ? "fills up" : "cannot be read");
    disk_.fail(fault, luck_.between(0, 12));
    timeline_.after(timeline_.up_to(luck_.pick(std::array{500ms, 5000ms})), [this, fault] {
      if (disk_.fault() != fault) return;
      timeline_.note("the disk is mended");
      disk_.mend();
    });
  }

  void doom() {
    if (luck_.chance(35)) {
      disk_.fail(Disk::Fault::dead, luck_.between(0, 12));
    } else {
      doom_ = luck_.chance(40) ? Machine::Commit::waiting : Machine::Commit::unanswered;
    }
  }

  void jump() {
    census_.count(Seen::wall_jump);
    timeline_.set_wall_error(luck_.pick(std::array<Millis, 6>{-48h, -1h, -5s, 1h, 25h, 31 * 24h}));
    if (luck_.chance(50)) timeline_.after(timeline_.up_to(5s), [this] { timeline_.set_wall_error({}); });
  }

  void order() { crowd_.send_admin_command(); }
  void race() { crowd_.race_to_join(); }

  void crash() {
    constexpr std::array moments{Seen::crash_at_rest, Seen::crash_before_commit, Seen::crash_before_answer};
    census_.count(disk_.dead() ? Seen::crash_in_commit
                               : moments.at(static_cast<std::size_t>(machine_.commit())));
    const bool lost_power = luck_.chance(60);
    timeline_.note(lost_power ? "the power fails" : "the server is killed");
    doom_.reset();
    machine_.kill();
    ledger_.close();
    disk_.come_back(lost_power, luck_);
    for (Person& person : crowd_.people()) person.cut_off();
    timeline_.after(timeline_.up_to(2s), [this] { boot(); });
  }

  void boot() {
    if (machine_.up()) return;
    timeline_.note("the server starts");
    const Disk::Spared spared(disk_);
    machine_.start(database_);
    ledger_.open(database_);
    ledger_.require_nothing_lost();
    written();
    referee_.restarted();
  }

  void clear_up() {
    timeline_.note("the faults end, and everyone leaves");
    doom_.reset();
    disk_.mend();
    machine_.pace = {};
    limits_.max_rooms = Limits{}.max_rooms;
    for (Person& person : crowd_.people()) person.leave();
  }

  // With nobody connected, timers and the AI must have taken each match as far as they can.
  void require_unattended_progress() const {
    for (const History& match : ledger_.matches()) {
      if (match.ended || match.waiting()) continue;
      require(match.playing(), "match ", match.id, " is stuck at its set-ups");
      require(match.due() != 0, "the AI never moves in match ", match.id);
      require(!match.control, "the clock never runs out in match ", match.id);
    }
  }

  // Each match that is left takes a move and a resignation, or is voided if its player cannot come back.
  void finish_matches() {
    for (const History& match : ledger_.matches()) {
      if (match.ended) continue;
      const auto& [first, second] = match.players.values;
      const Person* person = crowd_.find(match.due().value_or(first ? *first : second.value_or(0)));
      const std::string hash = person != nullptr ? identity::digest(person->token()) : "";
      if (ledger_.admits(hash) && ledger_.owner(hash) == person->player()) {
        finish(match, person->token());
      } else {
        machine_.hub().administer({"void", match.id}, [](const Expected<std::string>& /*seen_below*/) {});
        pass(50ms);
      }
      require(match.ended, "match ", match.id, " cannot be finished");
    }
    pass(1s);
    require(machine_.hub().matches_in_memory() == 0, "a finished match stays in memory");
  }

  void finish(const History& match, const std::string& token) {
    Tab& tab = last_tab_.emplace(scene_, finisher_, "last", 0ms);
    tab.hello(token, false);
    tab.say({.type = "watch", .match = &match});
    pass(50ms);
    if (match.playing()) tab.say({"move", &match, match.turn(), any_move(*match.game, *match.table, luck_)});
    pass(20ms);
    if (!match.ended) tab.say({"resign", &match});
    pass(50ms);
    tab.close();
  }

  void require_sound_books() {
    ledger_.require_nothing_lost();
    const std::string game(luck_.pick(rules::games())->name);
    std::optional<Expected<store::Ranking>> ranking;
    machine_.queries().ranking({.filter = {.game = game}},
                               [&](Expected<store::Ranking> answer) { ranking = std::move(answer); });
    pass(50ms);
    require(ranking && *ranking, "the ranking cannot be read");
    require_true_ranking(ledger_, game, **ranking);
    if (seed_ % check_every != 0) return;
    census_.count(Seen::check);
    // A ban corrects only the periods that are current then, so it looks from a time that has none.
    store::audit::run(ledger_.db(), Utc{},
                      [](const std::string& problem) { require(false, "`daeguk check` finds: ", problem); });
  }

  std::uint64_t seed_;
  const std::string& database_;
  Disk& disk_;
  Census& census_;
  Timeline timeline_;
  Random& luck_ = timeline_.luck;
  Limits limits_ = any_limits(luck_);
  Referee referee_{timeline_, census_};
  Ledger ledger_{[this](const History& match, const JournalRow& row) { referee_.witness(match, row); }};
  Machine machine_{timeline_, disk_, census_, limits_, *this};
  Scene scene_{timeline_, census_, ledger_, referee_, machine_};
  Crowd crowd_{scene_, luck_.between(3, 5)};
  Finisher finisher_;
  std::optional<Tab> last_tab_;
  std::optional<Machine::Commit> doom_;  // The server crashes when its next commit has come so far.
};

}  // namespace

Simulator::Simulator() {
  // Small pages make a commit cheap, and make trees split within the few rows of one seed.
  store::SqliteConnection(database_, store::Connection::Mode::write)
      .run_script("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL");
  const store::DatabaseFile migrated(database_);
  disk_.remember();
}

std::uint64_t Simulator::run(std::uint64_t seed, std::ostream* trace) {
  disk_.rewind();
  return Run(seed, trace, database_, disk_, census_).play();
}

}  // namespace daeguk::sim
