// The one owner of a match. It takes the match's tasks in order, each through decide, commit and apply, and
// starts no other while the store is at work. All else is left to its parts.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "server/analysis/hints.hpp"
#include "server/core/callback_guard.hpp"
#include "server/rooms/ai_player.hpp"
#include "server/rooms/clock_compensation.hpp"
#include "server/rooms/eviction.hpp"
#include "server/rooms/greetings.hpp"
#include "server/rooms/rematch_offers.hpp"
#include "server/rooms/room_presence.hpp"
#include "server/rooms/task.hpp"
#include "server/store/store.hpp"

namespace daeguk::rooms {

class Room final : public session::Topic {
 public:
  // What a room itself uses.
  struct Environment {
    Runtime& runtime;
    TimerQueue& timers;
    store::Store& store;
    const Limits& limits;
    MetricsSink& metrics;
    lobby::StartListener& starts;
  };

  // Each is given what it uses when it is made, and knows nothing of the room.
  struct Parts {
    AiPlayer ai;
    analysis::Hints hints;
    RoomPresence presence;
    ClockCompensation clocks;
    Eviction eviction;
    Greetings greetings;
    RematchOffers rematch;
  };

  class Registry {
   public:
    virtual ~Registry() = default;
    virtual void seated(match::PlayerId player, Room& room) = 0;
    // The room holds nothing, and may be destroyed in this call.
    virtual void remove(Room& room) = 0;
    // Null unless the player was renamed lately.
    virtual const std::string* recent_nickname(match::PlayerId player) const = 0;
  };

  // A room for a new match, or, with none, for one that is loaded when it is needed.
  Room(std::string id, std::unique_ptr<match::Match> match, const Environment& environment, Parts parts,
       Registry& registry);

  void post(Task task);
  // Brings the match into memory, where its deadline and its AI can act.
  void wake();

  // Each of these is news of a seated player.
  void presence_changed(match::PlayerId player);
  // See `ClockCompensation::after_lost_connection`.
  void compensate_clock(match::PlayerId player, Millis unnoticed);
  // See `ClockCompensation::after_remote_stall`.
  void refund_stall(match::PlayerId player, Millis stall);
  // See `Match::postpone_turn`.
  void postpone_turn(match::PlayerId player, std::int64_t seq, Millis delay);
  void rename(match::PlayerId player, const std::string& nickname);
  // A seated player has started another match.
  void drop_outdated_offer(match::PlayerId player, store::StartCount starts);
  // What is stored of this finished match has changed.
  void invalidate();

  void catch_up(session::Client& client) override;
  void unsubscribe(session::Client& client) override;

  const std::string& id() const { return id_; }
  bool has_subscriber(const session::Client& client) const { return subscribers_.has(client); }
  bool holds_match() const { return match_ != nullptr; }
  // Null unless a match is being played here.
  const rules::GameType* game_in_play() const {
    return match_ && match_->phase() == match::Phase::playing ? &match_->game() : nullptr;
  }
  const BySide<std::optional<match::PlayerId>>& players() const { return parts_.presence.players(); }

 private:
  using Refused = std::optional<Refusal>;

  // Does all that is due, and sets the timer for what comes next.
  void run();
  void yield();
  std::optional<Task> next_task();
  std::list<Task>::iterator first_in_time(Now moment);
  void serve(Task task);
  void reschedule();
  std::optional<Tick> action_due(Now now) const;
  std::optional<Tick> eviction_due() const;
  void on_timer();
  bool vacant() const { return !busy_ && !match_ && subscribers_.empty(); }

  void expire(Task task);
  void execute(Task task);
  void commit(Task task, match::Journal entries);
  void apply(const Task& task, store::Committed stored);
  void load();
  void restore(Expected<store::StoredMatch> stored);
  void note_players();
  void follow_recent_renames();

  // What stores nothing, and so goes straight to a part.
  Refused delegate(const Task& task);
  Refused request_hint(const Task& task);
  void offer_rematch(const Task& task);
  Refused while_pinned(const Task& task, const std::function<Refused(const NoticeRequest&)>& send);

  void refund_own_stalls();
  void publish_clocks() const;
  Now now() const { return environment_.runtime.now(); }
  protocol::View view(Tick at) const { return {id_, *match_, people_, at}; }
  protocol::View view() const { return view(now().tick); }

  std::string id_;
  const Environment& environment_;
  Registry& registry_;
  std::unique_ptr<match::Match> match_;
  match::People people_;
  std::list<Task> tasks_;
  Subscribers subscribers_{*this, id_, environment_.runtime};
  Parts parts_;
  Timer timer_{environment_.timers, [this] { on_timer(); }};
  CallbackGuard guard_;
  Tick backoff_until_;  // After a failure, the room waits before it tries anything of its own again.
  bool busy_ = false;   // Waiting for the store, for a time slice, or for other servers before a flag falls.
};

}  // namespace daeguk::rooms
