#include "server/rooms/room.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "server/core/overloaded.hpp"
#include "server/match/decide.hpp"
#include "server/rooms/acknowledge.hpp"
#include "server/rooms/watch.hpp"

namespace daeguk::rooms {
namespace {

constexpr Millis backoff = std::chrono::seconds(1);

void record_metrics(MetricsSink& metrics, const std::string& id, const Task& task, const match::Event& event,
                    Tick now) {
  if (std::holds_alternative<match::Moved>(event) && task.responder.client)
    metrics.move_acknowledged(now - task.received.tick);
  if (std::holds_alternative<match::Started>(event)) metrics.match_started(id);
  if (const auto* ended = std::get_if<match::Ended>(&event)) metrics.match_ended(id, ended->reason);
}

}  // namespace

Room::Room(std::string id, std::unique_ptr<match::Match> match, const Environment& environment, Parts parts,
           Registry& registry)
    : id_(std::move(id)),
      environment_(environment),
      registry_(registry),
      match_(std::move(match)),
      parts_(std::move(parts)) {
  parts_.eviction.touch(now().tick);
  if (match_) note_players();
}

// Ordering.

void Room::post(Task task) {
  parts_.eviction.touch(task.received.tick);
  // Its connection may have gone by the time that it is served.
  const auto* play = std::get_if<match::Play>(std::get_if<match::Command>(&task.work));
  if (match_ && play != nullptr) match_->expect_lag(play->player, play->lag);
  tasks_.push_back(std::move(task));
  wake();
}

void Room::wake() {
  if ((!match_ || parts_.eviction.stale()) && !busy_) load();
  run();
}

void Room::run() {
  while (match_ && !busy_) {
    if (!tasks_.empty() && environment_.runtime.should_yield()) {
      yield();
    } else if (auto task = next_task()) {
      serve(std::move(*task));
    } else {
      break;
    }
  }
  reschedule();
}

void Room::yield() {
  busy_ = true;
  const auto& client = tasks_.front().responder.client;
  environment_.runtime.defer(client ? client->address : std::string(), guard_.wrap([this] {
    busy_ = false;
    wake();
  }));
}

// What happened first goes first: a move that arrived before the flag fell is made, and one that arrived
// after is not.
std::optional<Task> Room::next_task() {
  const Now present = now();
  refund_own_stalls();  // After the time is read, so that no stall comes between.
  match_->follow_wall_clock(present);
  const Now moment = tasks_.empty() ? present : tasks_.front().received;
  auto next = tasks_.begin();
  if (present.tick >= backoff_until_) {
    next = first_in_time(moment);
    if (next == tasks_.end() && match_->overdue(moment))
      return Task{.received = moment, .work = match::Expire{}};
    const auto due = parts_.ai.move_due(*match_);
    if (due && *due <= moment.tick) return Task{.received = moment, .work = parts_.ai.move()};
  }
  if (tasks_.empty()) return std::nullopt;
  Task task = std::move(*next);
  tasks_.erase(next);
  return task;
}

// A task that was held up on its way here may be behind others that arrived after it. None may pass a
// `Resume`, since its client could then miss an event or get one twice.
std::list<Task>::iterator Room::first_in_time(Now moment) {
  const auto deadline = match_->deadline(moment);
  return std::ranges::find_if(tasks_, [&](const Task& task) {
    return !deadline || task.received.tick < *deadline || std::holds_alternative<Resume>(task.work);
  });
}

void Room::serve(Task task) {
  if (const auto* command = std::get_if<match::Command>(&task.work)) {
    std::holds_alternative<match::Expire>(*command) ? expire(std::move(task)) : execute(std::move(task));
  } else if (const Refused refusal = delegate(task)) {
    task.responder.refuse(*refusal);
  }
}

void Room::reschedule() {
  timer_.cancel();
  if (busy_) return;
  const Now present = now();
  if (match_) parts_.ai.update(*match_, [this] { run(); });
  if (const auto due = eviction_due(); due && *due <= present.tick) {
    match_.reset();
    parts_.eviction.evicted();
    parts_.presence.unlist(id_);
  }
  const auto shown = match_ ? std::optional(view(present.tick)) : std::nullopt;
  parts_.presence.publish(subscribers_, shown ? &*shown : nullptr, present.tick);
  const auto next = earlier(earlier(action_due(present), eviction_due()), parts_.presence.publish_due());
  if (vacant() || next) timer_.set(vacant() ? present.tick : *next);
}

std::optional<Tick> Room::action_due(Now now) const {
  const auto next = match_ ? earlier(match_->deadline(now), parts_.ai.move_due(*match_)) : std::nullopt;
  return next ? std::optional(std::max(*next, backoff_until_)) : std::nullopt;
}

std::optional<Tick> Room::eviction_due() const {
  if (!match_) return std::nullopt;
  const bool in_use =
      subscribers_.anyone_behind() || !parts_.hints.empty() || parts_.presence.is_open_challenge(*match_);
  return in_use ? std::nullopt : parts_.eviction.due(*match_);
}

// Only the timer destroys a room, so no caller holds a dangling pointer.
void Room::on_timer() {
  run();
  if (vacant()) registry_.remove(*this);
}

// Decide, commit, apply.

void Room::expire(Task task) {
  if (parts_.clocks.prevents_flag(*match_, now().tick)) {
    publish_clocks();
    return;
  }
  busy_ = true;
  parts_.clocks.before_flag(*match_, [this, task = std::move(task)] {
    busy_ = false;
    parts_.clocks.update_lag(*match_);
    refund_own_stalls();
    if (first_in_time(task.received) == tasks_.end()) execute(task);
    run();
  });
}

void Room::execute(Task task) {
  auto& command = std::get<match::Command>(task.work);
  if (auto* claim = std::get_if<match::ClaimWin>(&command)) claim->gone_since = parts_.presence.gone_since();
  if (auto* expire = std::get_if<match::Expire>(&command)) expire->seen = parts_.presence.seen();
  if (auto* decline = std::get_if<match::DeclineChallenge>(&command)) decline->invited = people_.invited;
  match_->follow_wall_clock(task.received);  // It may have been set since the task came.
  auto entries = match::decide(*match_, command, task.received);
  if (!entries && !task.responder.client && std::holds_alternative<match::Play>(command)) {
    environment_.runtime.report("match " + id_ + " refused the AI's move: " + entries.error().message);
    parts_.ai.reset();
    backoff_until_ = now().tick + backoff;
  } else if (!entries) {
    task.refuse(entries.error());
  } else if (entries->empty()) {
    acknowledge(task, *entries, view(), subscribers_);
  } else {
    commit(std::move(task), std::move(*entries));
  }
}

void Room::commit(Task task, match::Journal entries) {
  store::Commit write{
      .match = id_, .first = match_->journal().size(), .wake_at = wake_time(*match_, entries)};
  write.entries = std::move(entries);
  write.expected_starts = task.expected_starts;
  write.to = task.to;
  if (write.first == 0) write.terms = match_->terms();
  busy_ = true;
  auto then = [this, task = std::move(task)](Expected<store::Committed> stored) {
    stored ? apply(task, std::move(*stored)) : task.refuse(stored.error());
    // The news of its withdrawal may be late, or lost with another server.
    if (!stored && stored.error().code == Code::match_over) match_->withdraw();
    if (!stored && is_outage(stored.error().code)) {
      // No player is to lose time by it, and the room is not to hammer the store.
      backoff_until_ = now().tick + backoff;
      match_->hold(now().tick);
      publish_clocks();
    }
    busy_ = false;
    run();
  };
  environment_.store.commit(std::move(write), guard_.wrap(std::move(then)));
}

void Room::apply(const Task& task, store::Committed stored) {
  backoff_until_ = {};
  refund_own_stalls();  // They are the last turn's.
  const match::PlayerId was_invited = people_.invited;
  if (stored.people) people_ = *stored.people;
  acknowledge(task, stored.entries, view(), subscribers_);
  const Now present = now();
  const auto last_mover = timed_mover(*match_);
  for (match::Entry& entry : stored.entries) {
    const bool announced = match::is_announced(entry.event);
    record_metrics(environment_.metrics, id_, task, entry.event, present.tick);
    if (!match_->apply(std::move(entry), present.tick))
      throw std::logic_error("a match refused its own decision");
    parts_.clocks.update_lag(*match_);
    if (announced) subscribers_.publish(view(present.tick));
  }
  if (stored.people) {
    note_players();
    follow_recent_renames();
    parts_.presence.follow_invitation(view(), was_invited);
  }
  parts_.presence.follow_turn(*match_, present.tick);
  for (const store::Start& start : stored.starts) environment_.starts.started(start);
  parts_.eviction.touch(present.tick);
  parts_.hints.drop_stale(*match_, present);
  if (parts_.clocks.after_commit(*match_, last_mover, present)) publish_clocks();
}

void Room::load() {
  busy_ = true;
  environment_.store.load(id_, guard_.wrap([this](Expected<store::StoredMatch> stored) {
    busy_ = false;
    restore(std::move(stored));
    run();
  }));
}

void Room::restore(Expected<store::StoredMatch> stored) {
  const Tick tick = now().tick;
  auto match = stored ? match::Match::replay(stored->terms, stored->journal, environment_.limits, tick)
                      : stored.error();
  if (!match) {
    if (stored) environment_.runtime.report("match " + id_ + ": " + match.error().message);
    for (const Task& task : std::exchange(tasks_, {})) task.refuse(match.error());
    return;
  }
  match_ = std::make_unique<match::Match>(std::move(*match));
  match_->follow_wall_clock(now());
  if (stored->withdrawn) match_->withdraw();
  people_ = std::move(stored->people);
  note_players();
  parts_.presence.follow_turn(*match_, tick);
  parts_.eviction.loaded(tick);
  parts_.clocks.after_load(*match_, environment_.runtime.stalled_for(), now());
}

void Room::note_players() {
  for (const match::PlayerId player : parts_.presence.add_players(*match_, now().tick))
    registry_.seated(player, *this);
}

// The news of a rename on another server can overtake the answer to an earlier commit, which has the old
// name.
void Room::follow_recent_renames() {
  for (const Side side : both_sides) {
    const auto player = match_->seat(side).player;
    if (const std::string* nickname = player ? registry_.recent_nickname(*player) : nullptr)
      people_.nicknames[side] = *nickname;
  }
}

// Requests and news for the parts.

Room::Refused Room::delegate(const Task& task) {
  const session::Responder& responder = task.responder;
  return std::visit(
      Overloaded{
          [&](const protocol::Watch& request) {
            return watch(responder, request, view(), subscribers_, parts_.presence, parts_.rematch);
          },
          [&](const Resume& request) {
            resume_watching(*request.client, request.since, view(), subscribers_, parts_.presence);
            return Refused();
          },
          [&](protocol::Unwatch) {
            subscribers_.remove(*responder.client);
            parts_.presence.mark_dirty(now().tick);
            responder.ok();
            return Refused();
          },
          [&](protocol::Hint) { return request_hint(task); },
          [&](protocol::Greet greet) {
            return while_pinned(task, [&](const auto& from) {
              return parts_.greetings.send(from, greet.greeting, subscribers_);
            });
          },
          [&](const protocol::Rematch& /*read_later*/) {
            offer_rematch(task);
            return Refused();
          },
          [&](Withdraw) {
            match_->withdraw();
            return Refused();
          },
          [&](protocol::DeclineRematch) { return parts_.rematch.decline({responder, *task.player, view()}); },
          [](const match::Command& /*never_delegated*/) { return Refused(); },
      },
      task.work);
}

Room::Refused Room::request_hint(const Task& task) {
  const auto found = [this](session::Responder responder, match::TakeHint take,
                            Expected<analysis::Answer> hint) {
    if (!hint) {
      responder.refuse(hint.error());
    } else if (responder.connected()) {  // A player who has gone sees no hint, and so has had no help.
      tasks_.push_back({.responder = std::move(responder),
                        .received = now(),
                        .work = take,
                        .hint = std::make_shared<analysis::Answer>(std::move(*hint))});
    }
    run();
  };
  return parts_.hints.request(task.responder, *task.player, *match_, task.received, found);
}

// The room waits for the count, so that two offers at once still meet. A match in play, where there is
// nothing to offer, never waits.
void Room::offer_rematch(const Task& task) {
  const auto offer = [this, task](const Expected<store::StartCount>& starts) {
    const auto send = [&](const NoticeRequest& from) {
      return parts_.rematch.offer(from, std::get<protocol::Rematch>(task.work).setup, *starts);
    };
    if (const Refused refusal = starts ? while_pinned(task, send) : starts.error())
      task.responder.refuse(*refusal);
  };
  if (match_->result() == nullptr) {
    offer(store::StartCount{});
    return;
  }
  busy_ = true;
  const auto counted = [this, offer](const Expected<store::StartCount>& starts) {
    offer(starts);
    busy_ = false;
    wake();  // The match may have gone stale meanwhile.
  };
  environment_.store.count_starts(*task.player, guard_.wrap(counted));
}

// An offer and the rate limits are only in memory, so a finished match stays there for their sake.
Room::Refused Room::while_pinned(const Task& task, const std::function<Refused(const NoticeRequest&)>& send) {
  if (auto refusal = parts_.eviction.pin(*match_, task.responder.client->address)) return refusal;
  const protocol::View present = view();
  if (auto refusal = send({task.responder, *task.player, present})) return refusal;
  parts_.eviction.keep_until(present.now + RematchOffers::lifetime);
  return std::nullopt;
}

void Room::presence_changed(match::PlayerId player) {
  parts_.presence.mark_dirty(now().tick);
  if (match_ && parts_.clocks.after_presence_change(*match_, player, now())) publish_clocks();
  run();
}

void Room::compensate_clock(match::PlayerId player, Millis unnoticed) {
  if (match_ && parts_.clocks.after_lost_connection(*match_, player, unnoticed, now().tick)) publish_clocks();
  presence_changed(player);
}

void Room::refund_stall(match::PlayerId player, Millis stall) {
  if (match_) parts_.clocks.after_remote_stall(*match_, player, stall, now().tick);
}

void Room::postpone_turn(match::PlayerId player, std::int64_t seq, Millis delay) {
  if (match_ && match_->postpone_turn(player, seq, delay)) publish_clocks();
  run();
}

void Room::rename(match::PlayerId player, const std::string& nickname) {
  if (!match_) return;
  for (const Side side : both_sides) {
    if (match_->seat(side).player == player) people_.nicknames[side] = nickname;
  }
  parts_.presence.mark_dirty(now().tick);
  run();
}

void Room::drop_outdated_offer(match::PlayerId player, store::StartCount starts) {
  if (match_) parts_.rematch.drop_outdated(view(), player, starts);
}

void Room::invalidate() {
  if (match_) parts_.eviction.mark_stale();
  run();
}

void Room::catch_up(session::Client& client) {
  if (!subscribers_.anyone_behind()) return;
  subscribers_.catch_up(client, view());
  run();
}

void Room::unsubscribe(session::Client& client) {
  subscribers_.remove(client);
  parts_.presence.mark_dirty(now().tick);
  if (match_) parts_.hints.drop_stale(*match_, now());
  run();
}

void Room::refund_own_stalls() {
  if (parts_.clocks.after_own_stalls(*match_, environment_.runtime)) publish_clocks();
}

void Room::publish_clocks() const {
  if (timed_mover(*match_)) subscribers_.notify(session::frame_of(protocol::clock_notice(view())));
}

}  // namespace daeguk::rooms
