#include "server/hub/room.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "server/core/overloaded.hpp"
#include "server/match/decide.hpp"

namespace daeguk::hub {
namespace {

constexpr Millis retry_after = std::chrono::seconds(1);

std::optional<Tick> earlier(std::optional<Tick> a, std::optional<Tick> b) {
  if (a && b) return std::min(*a, *b);
  return a ? a : b;
}

}  // namespace

Room::Room(std::string id, Hall& hall, std::unique_ptr<match::Match> match)
    : id_(std::move(id)), hall_(hall), match_(std::move(match)), last_used_(now().tick) {}

Room::~Room() { hall_.agenda.set(slot_, *this, std::nullopt); }

void Room::post(Task task) {
  last_used_ = task.received.tick;
  tasks_.push_back(std::move(task));
  wake();
}

void Room::wake() {
  if (!match_ && !busy_) load();
  run();
}

void Room::run() {
  while (match_ && !busy_) {
    auto task = next_task();
    if (!task) break;
    serve(std::move(*task));
  }
  settle();
}

// What happened first goes first: a move that arrived before the flag fell is made, and one that arrived
// after is not.
std::optional<Task> Room::next_task() {
  const Now present = now();
  const Now moment = tasks_.empty() ? present : tasks_.front().received;
  if (present.tick >= paused_until_) {
    if (match_->overdue(moment)) return Task{.received = moment, .work = match::Expire{}};
    const auto due = ai_.move_due(*match_);
    if (due && *due <= moment.tick) return Task{.received = moment, .work = ai_.move()};
  }
  if (tasks_.empty()) return std::nullopt;
  Task task = std::move(tasks_.front());
  tasks_.pop_front();
  return task;
}

void Room::serve(Task task) {
  const Caller& caller = task.caller;
  const auto hand_over = [this](Caller asker, match::TakeHint take, std::string move) {
    // A player who has gone sees no hint, and so has had no help.
    if (asker.present()) tasks_.push_back({std::move(asker), now(), take, std::move(move)});
    run();
  };
  std::visit(Overloaded{
                 [&](const match::Command&) { execute(std::move(task)); },
                 [&](protocol::Hint) {
                   hints_.ask(caller, *match_, task.received, hall_.advisor, hall_.ports, hand_over);
                 },
                 [&](const protocol::Watch& request) { watch(caller, request); },
                 [&](protocol::Unwatch) {
                   audience_.remove(*caller.client);
                   caller.ok();
                 },
             },
             task.work);
}

void Room::watch(const Caller& caller, const protocol::Watch& request) {
  Client& client = *caller.client;
  const std::int64_t seq = match_->seq();
  const std::size_t most = hall_.ports.limits.client.watches_per_connection;
  if (request.since > seq) {
    caller.refuse(
        {Code::bad_request, "\"since\" is past the match's latest event, which is " + std::to_string(seq)});
  } else if (client.rooms.size() >= most && !audience_.has(client)) {
    caller.refuse({Code::rate_limited, "a connection may watch " + std::to_string(most) + " matches at once",
                   "watches-per-connection"});
  } else {
    const protocol::View present = view();
    caller.ok([&](JsonWriter& out) {
      out.field("seq", seq);
      protocol::write_side(out, "side", match_->game(),
                           client.player ? match_->side_of(*client.player) : std::nullopt);
      protocol::write_record(out, present);
      protocol::write_state(out, present, client.thin);
    });
    audience_.add(client, present, request.since.value_or(seq));
  }
}

void Room::execute(Task task) {
  auto entries = match::decide(*match_, std::get<match::Command>(task.work), task.received);
  if (!entries && !task.caller.client) {
    hall_.ports.world.report("match " + id_ + " refused the AI's move: " + entries.error().message);
    ai_.think_again();
    paused_until_ = now().tick + retry_after;
  } else if (!entries) {
    task.caller.refuse(entries.error());
  } else if (entries->empty()) {
    acknowledge(task, *entries);
  } else {
    store::Commit commit{
        .match = id_, .first = match_->journal().size(), .wake_at = wake_time(*match_, *entries)};
    commit.entries = std::move(*entries);
    if (commit.first == 0) commit.terms = match_->terms();
    busy_ = true;
    hall_.ports.store.commit(std::move(commit), [this, task = std::move(task)](Or<match::Journal> stored) {
      busy_ = false;
      committed(task, std::move(stored));
      run();
    });
  }
}

void Room::committed(const Task& task, Or<match::Journal> stored) {
  if (!stored) {
    task.caller.refuse(stored.error());
    if (stored.error().code == Code::unavailable) outage();
    return;
  }
  acknowledge(task, *stored);
  const Now present = now();
  for (match::Entry& entry : *stored) {
    const bool announced = match::is_announced(entry.event);
    if (!match_->apply(std::move(entry), present.tick))
      throw std::logic_error("a match refused its own decision");
    if (announced) audience_.announce({id_, *match_, nicknames_, present.tick});
  }
  last_used_ = present.tick;
  hints_.follow(*match_, present);
}

// Replies, before the entries are applied and announced.
void Room::acknowledge(const Task& task, const match::Journal& entries) {
  const auto& command = std::get<match::Command>(task.work);
  const Caller& caller = task.caller;
  if (std::holds_alternative<match::TakeHint>(command)) {
    caller.ok([&](JsonWriter& out) { out.field("move", task.hint); });
  } else if (std::holds_alternative<match::Host>(command) || std::holds_alternative<match::Join>(command)) {
    Client& client = *caller.client;
    const Side side = entries.empty() ? *match_->side_of(*client.player)
                                      : std::get<match::Seated>(entries.front().event).side;
    nicknames_[side] = client.nickname;
    if (match_->terms().opponent == match::Opponent::self) nicknames_[other(side)] = client.nickname;
    caller.ok([&](JsonWriter& out) { out.field("match", id_).field("side", match_->game().sides[side]); });
    if (!audience_.has(client)) audience_.add(client, view(), match_->seq());
  } else {
    caller.ok();
  }
}

// The store failed. No player is to lose time by it, and the room is not to hammer it.
void Room::outage() {
  const Tick tick = now().tick;
  paused_until_ = tick + retry_after;
  match_->hold(tick);
  if (match_->terms().clock && match_->running()) audience_.notify(frame_of(protocol::clock_notice(view())));
}

void Room::load() {
  busy_ = true;
  hall_.ports.store.load(id_, [this](Or<store::StoredMatch> stored) {
    busy_ = false;
    loaded(std::move(stored));
    run();
  });
}

void Room::loaded(Or<store::StoredMatch> stored) {
  const Tick tick = now().tick;
  auto match = stored ? match::Match::replay(stored->terms, stored->journal, hall_.ports.limits, tick)
                      : stored.error();
  if (!match) {
    if (stored) hall_.ports.world.report("match " + id_ + ": " + match.error().message);
    for (const Task& task : std::exchange(tasks_, {})) task.caller.refuse(match.error());
    return;
  }
  match_ = std::make_unique<match::Match>(std::move(*match));
  nicknames_ = std::move(stored->nicknames);
  last_used_ = tick;
  // A match with a running clock leaves memory only when the server stops.
  const auto mover = match_->seat(match_->to_move()).player;
  if (mover && !hall_.online.contains(*mover)) match_->hold(tick);
}

void Room::welcome_back(match::PlayerId player) {
  if (!match_ || !match_->release(player, now().tick)) return;
  audience_.notify(frame_of(protocol::clock_notice(view())));
  run();
}

void Room::catch_up(Client& client) {
  if (!audience_.anyone_behind()) return;
  audience_.catch_up(client, view());
  run();
}

void Room::leave(Client& client) {
  audience_.remove(client);
  if (match_) hints_.follow(*match_, now());
  run();
}

void Room::settle() {
  if (busy_) {
    hall_.agenda.set(slot_, *this, std::nullopt);
    return;
  }
  const Now present = now();
  if (match_) {
    ai_.follow(*match_, hall_.ports, [this] { run(); });
    if (const auto sleep = sleep_time(); sleep && *sleep <= present.tick) match_.reset();
  }
  if (match_) {
    hall_.agenda.set(slot_, *this, earlier(next_action(present), sleep_time()));
  } else {
    hall_.agenda.set(slot_, *this, vacant() ? std::optional(present.tick) : std::nullopt);
  }
}

std::optional<Tick> Room::next_action(Now now) const {
  const auto next = earlier(match_->deadline(now), ai_.move_due(*match_));
  return next ? std::optional(std::max(*next, paused_until_)) : std::nullopt;
}

// When the match may leave memory: at once if it is over, or was never stored.
std::optional<Tick> Room::sleep_time() const {
  if (match_->needs_attention() || audience_.anyone_behind() || !hints_.empty()) return std::nullopt;
  if (match_->result() != nullptr || match_->journal().empty()) return Tick{};
  return last_used_ + hall_.ports.limits.idle_after;
}

}  // namespace daeguk::hub
