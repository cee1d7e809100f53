#include "server/rooms/room.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "server/core/overloaded.hpp"
#include "server/match/decide.hpp"

namespace daeguk::hub {
namespace {

constexpr Millis retry_after = std::chrono::seconds(1);

}  // namespace

Room::Room(std::string id, Hall& hall, std::unique_ptr<match::Match> match)
    : id_(std::move(id)), hall_(hall), match_(std::move(match)), last_used_(now().tick) {
  if (match_) presence_.learn(*match_);
}

Room::~Room() { hall_.agenda.set(slot_, *this, std::nullopt); }

void Room::post(Task task) {
  last_used_ = task.received.tick;
  tasks_.push_back(std::move(task));
  wake();
}

void Room::wake() {
  if ((!match_ || stale_) && !busy_) load();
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
  if (const auto* command = std::get_if<match::Command>(&task.work)) {
    std::holds_alternative<match::Expire>(*command) ? expire(std::move(task)) : execute(std::move(task));
    return;
  }
  using Refused = std::optional<Refusal>;
  const Responder& responder = task.responder;
  if (std::holds_alternative<protocol::Greet>(task.work) ||
      std::holds_alternative<protocol::Rematch>(task.work)) {
    if (const Refused refusal = linger_for(*responder.client)) {
      responder.refuse(*refusal);
      return;
    }
  }
  const protocol::View present = view();
  const Courtesies::Approach approach{responder, task.player.value_or(match::the_ai), present, hall_};
  const auto hand_over = [this](Responder requester, match::TakeHint take, std::string move) {
    // A player who has gone sees no hint, and so has had no help.
    if (requester.present())
      tasks_.push_back(
          {.responder = std::move(requester), .received = now(), .work = take, .hint = std::move(move)});
    run();
  };
  const Refused refusal = std::visit(
      Overloaded{
          [&](const protocol::Watch& request) { return watch(responder, request); },
          [&](protocol::Greet greet) { return courtesies().greet(approach, greet.greeting, subscribers_); },
          [&](const protocol::Rematch& rematch) { return courtesies().rematch(approach, rematch.setup); },
          [&](protocol::DeclineRematch) { return courtesies().decline_rematch(approach); },
          [&](protocol::Hint) {
            hints_.ask(responder, *task.player, *match_, task.received, hall_.limiter, hall_.ports,
                       hand_over);
            return Refused();
          },
          [&](protocol::Unwatch) {
            subscribers_.remove(*responder.client);
            presence_.mark_dirty();
            responder.ok();
            return Refused();
          },
          [&](const Resume& request) {
            resume(*request.client, request.since);
            return Refused();
          },
          [](const match::Command& /*taken_above*/) { return Refused(); },
      },
      task.work);
  if (refusal) responder.refuse(*refusal);
}

Courtesies& Room::courtesies() {
  if (!courtesies_) courtesies_ = std::make_unique<Courtesies>();
  return *courtesies_;
}

// A finished match is no longer among its players' own, so nothing else bounds how many they keep in memory.
std::optional<Refusal> Room::linger_for(const Client& client) {
  if (match_->result() == nullptr) return std::nullopt;
  if (!lingering_) lingering_ = hall_.lingering.take(client.address);
  if (lingering_) return std::nullopt;
  return Refusal{Code::rate_limited,
                 "an address may have greetings and rematches pending in " +
                     std::to_string(hall_.ports.limits.client.connections_per_address) + " finished matches",
                 "connections-per-address"};
}

std::optional<Refusal> Room::watch(const Responder& responder, const protocol::Watch& request) {
  Client& client = *responder.client;
  const std::int64_t seq = match_->seq();
  const std::size_t most = hall_.ports.limits.client.watches_per_connection;
  if (request.since > seq) {
    return Refusal{Code::bad_request,
                   "\"since\" is past the match's latest event, which is " + std::to_string(seq)};
  }
  if (client.rooms.size() >= most && !subscribers_.has(client)) {
    return Refusal{Code::rate_limited, "a connection may watch " + std::to_string(most) + " matches at once",
                   "watches-per-connection"};
  }
  const protocol::View present = view();
  subscribers_.add(client, present, request.since.value_or(seq));
  presence_.mark_dirty();
  responder.ok([&](JsonWriter& out) {
    out.field("seq", seq);
    protocol::write_side(out, "side", match_->game(),
                         client.player ? match_->side_of(*client.player) : std::nullopt);
    protocol::write_record(out, present);
    protocol::write_state(out, present, client.thin);
    out.key("presence").object([&] { presence_.write(out); });
  });
  subscribers_.catch_up(client, present);
  return std::nullopt;
}

// The turn began afresh with this owner, and who is present may have changed unannounced.
void Room::resume(Client& client, std::int64_t since) {
  if (subscribers_.has(client)) return;
  const protocol::View present = view();
  subscribers_.add(client, present, std::min(since, match_->seq()));
  presence_.mark_dirty();
  subscribers_.catch_up(client, present);
  if (!subscribers_.has(client)) return;
  if (timed_mover()) client.send(frame_of(protocol::clock_notice(present)));
  client.send(presence_.notice());
}

void Room::execute(Task task) {
  auto& command = std::get<match::Command>(task.work);
  if (auto* claim = std::get_if<match::ClaimWin>(&command)) claim->gone_since = presence_.gone_since();
  auto entries = match::decide(*match_, command, task.received);
  if (!entries && !task.responder.client && std::holds_alternative<match::Play>(command)) {
    hall_.ports.runtime.report("match " + id_ + " refused the AI's move: " + entries.error().message);
    ai_.think_again();
    paused_until_ = now().tick + retry_after;
  } else if (!entries) {
    task.refuse(entries.error());
  } else if (entries->empty()) {
    acknowledge(task, *entries);
  } else {
    store::Commit commit{
        .match = id_, .first = match_->journal().size(), .wake_at = wake_time(*match_, *entries)};
    commit.entries = std::move(*entries);
    if (commit.first == 0) commit.terms = match_->terms();
    busy_ = true;
    auto then = [this, task = std::move(task)](Expected<store::Committed> stored) {
      committed(task, std::move(stored));
      busy_ = false;
      run();
    };
    hall_.ports.store.commit(std::move(commit), hall_.in_this_era(std::move(then)));
  }
}

void Room::committed(const Task& task, Expected<store::Committed> stored) {
  if (!stored) {
    task.refuse(stored.error());
    if (stored.error().code == Code::unavailable) outage();
    return;
  }
  paused_until_ = {};
  if (stored->people) people_ = *stored->people;
  acknowledge(task, stored->entries);
  const Now present = now();
  const auto last_mover = timed_mover();
  for (match::Entry& entry : stored->entries) {
    const bool announced = match::is_announced(entry.event);
    tell_monitor(task, entry.event, present.tick);
    if (!match_->apply(std::move(entry), present.tick))
      throw std::logic_error("a match refused its own decision");
    if (announced) subscribers_.announce({id_, *match_, people_, present.tick});
  }
  if (stored->people) presence_.learn(*match_);
  last_used_ = present.tick;
  hints_.follow(*match_, present);
  const auto mover = timed_mover();
  if (mover && mover != last_mover && hall_.presence.excused(*mover, present.tick)) hold_clock();
}

void Room::tell_monitor(const Task& task, const match::Event& event, Tick tick) const {
  MetricsSink& metrics = hall_.ports.metrics;
  if (std::holds_alternative<match::Moved>(event) && task.responder.client)
    metrics.move_acknowledged(tick - task.received.tick);
  if (std::holds_alternative<match::Started>(event)) metrics.match_started(id_);
  if (const auto* ended = std::get_if<match::Ended>(&event)) metrics.match_ended(id_, ended->reason);
}

// Replies, before the entries are applied and announced.
void Room::acknowledge(const Task& task, const match::Journal& entries) {
  const Responder& responder = task.responder;
  const auto joined_side = [&](match::PlayerId player) {
    return entries.empty() ? *match_->side_of(player) : std::get<match::Seated>(entries.front().event).side;
  };
  std::visit(
      Overloaded{
          [&](const match::Host& host) { seat(responder, responder.client, host.side); },
          [&](const match::Join& join) { seat(responder, responder.client, joined_side(join.player)); },
          [&](const match::Pair&) {
            for (const Side side : both_sides) seat(responder, task.paired[side], side);
          },
          [&](const match::TakeHint&) {
            responder.ok([&](JsonWriter& out) { out.field("move", task.hint); });
          },
          [&](const auto& /*any_other*/) { responder.ok(); },
      },
      std::get<match::Command>(task.work));
  if (task.then) task.then(Nothing{});
}

// Tells a connection its seat, in the reply if it is the caller's, and subscribes it.
void Room::seat(const Responder& responder, const std::shared_ptr<Client>& client, Side side) {
  const auto write = [&](JsonWriter& out) {
    out.field("match", id_).field("side", match_->game().sides[side]);
  };
  client == responder.client ? responder.ok(write)
                             : client->send(frame_of(protocol::notice("paired", write)));
  if (!subscribers_.has(*client)) subscribers_.add(*client, view(), match_->seq());
}

// The store failed. No player is to lose time by it, and the room is not to hammer it.
void Room::outage() {
  paused_until_ = now().tick + retry_after;
  hold_clock();
}

void Room::load() {
  busy_ = true;
  const auto then = [this](Expected<store::StoredMatch> stored) {
    busy_ = false;
    loaded(std::move(stored));
    run();
  };
  hall_.ports.store.load(id_, hall_.in_this_era(then));
}

void Room::loaded(Expected<store::StoredMatch> stored) {
  const Tick tick = now().tick;
  auto match = stored ? match::Match::replay(stored->terms, stored->journal, hall_.ports.limits, tick)
                      : stored.error();
  if (!match) {
    if (stored) hall_.ports.runtime.report("match " + id_ + ": " + match.error().message);
    for (const Task& task : std::exchange(tasks_, {})) task.refuse(match.error());
    return;
  }
  match_ = std::make_unique<match::Match>(std::move(*match));
  people_ = std::move(stored->people);
  stale_ = false;
  presence_.learn(*match_);
  last_used_ = tick;
  // A match with a running clock leaves memory only when its server stops, or loses its lease.
  const auto mover = match_->seat(match_->to_move()).player;
  if (mover && !hall_.presence.connected(*mover)) match_->hold(tick);
}

void Room::rename(match::PlayerId player, const std::string& nickname) {
  if (!match_) return;
  for (const Side side : both_sides) {
    if (match_->seat(side).player == player) people_.nicknames[side] = nickname;
  }
  presence_.mark_dirty();
  run();
}

void Room::refresh() {
  stale_ = match_ != nullptr;
  run();
}

void Room::catch_up(Client& client) {
  if (!subscribers_.anyone_behind()) return;
  subscribers_.catch_up(client, view());
  run();
}

void Room::leave(Client& client) {
  subscribers_.remove(client);
  presence_.mark_dirty();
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
    if (const auto sleep = sleep_time(); sleep && *sleep <= present.tick) {
      match_.reset();
      lingering_.reset();
      stale_ = false;
      presence_.unlist();
    }
  }
  std::optional<Tick> next = vacant() ? std::optional(present.tick) : std::nullopt;
  if (match_) {
    const protocol::View seen{id_, *match_, people_, present.tick};
    presence_.report(&seen, present.tick);
    next = earlier(next_action(present), sleep_time());
  } else {
    presence_.report(nullptr, present.tick);
  }
  hall_.agenda.set(slot_, *this, earlier(next, presence_.due()));
}

std::optional<Tick> Room::next_action(Now now) const {
  const auto next = earlier(match_->deadline(now), ai_.move_due(*match_));
  return next ? std::optional(std::max(*next, paused_until_)) : std::nullopt;
}

// When the match may leave memory: at once if it is over, or was never stored.
std::optional<Tick> Room::sleep_time() const {
  if (match_->needs_attention() || subscribers_.anyone_behind() || !hints_.empty()) return std::nullopt;
  if (presence_.challenges(*match_)) return std::nullopt;
  if (stale_ || match_->journal().empty()) return Tick{};
  if (match_->result() != nullptr) return courtesies_ ? courtesies_->needed_until() : Tick{};
  return last_used_ + hall_.ports.limits.idle_after;
}

}  // namespace daeguk::hub
