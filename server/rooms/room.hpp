// The one owner of a match. It takes the match's tasks in order, each through decide, commit and apply, and
// starts no other while the store is at work.
#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "server/hub/hints.hpp"
#include "server/rooms/ai_player.hpp"
#include "server/rooms/courtesies.hpp"
#include "server/rooms/room_presence.hpp"
#include "server/rooms/task.hpp"

namespace daeguk::hub {

class Room {
 public:
  // A room for a new match, or, with none, for one that is loaded when it is needed.
  Room(std::string id, Hall& hall, std::unique_ptr<match::Match> match);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room();

  void post(Task task);
  // Brings the match into memory, where its deadline and its AI can act.
  void wake();
  // Does all that is due, and puts the room back on the agenda.
  void run();

  // A seated player has come or gone.
  void follow(match::PlayerId player);
  // A seated player's server has gone, and they are to lose no time by it.
  void excuse(match::PlayerId player);
  void rename(match::PlayerId player, const std::string& nickname);
  // What is stored of this finished match has changed.
  void refresh();
  void catch_up(Client& client);
  void leave(Client& client);

  const std::string& id() const { return id_; }
  bool holds_match() const { return match_ != nullptr; }
  // Whether nothing would be lost with it. A room in this state is due on the agenda, whose owner removes it.
  bool vacant() const { return !busy_ && !match_ && subscribers_.empty(); }

 private:
  std::optional<Task> next_task();
  void serve(Task task);
  std::optional<Refusal> watch(const Responder& responder, const protocol::Watch& request);
  void resume(Client& client, std::int64_t since);
  void expire(Task task);
  void execute(Task task);
  void committed(const Task& task, Expected<store::Committed> stored);
  void tell_monitor(const Task& task, const match::Event& event, Tick tick) const;
  void acknowledge(const Task& task, const match::Journal& entries);
  void seat(const Responder& responder, const std::shared_ptr<Client>& client, Side side);
  void outage();
  void hold_clock();
  void tell_clocks() const;
  void load();
  void loaded(Expected<store::StoredMatch> stored);
  void settle();
  Courtesies& courtesies();
  std::optional<Refusal> linger_for(const Client& client);
  // Whose game clock runs, if one does.
  std::optional<match::PlayerId> timed_mover() const;
  std::optional<Tick> next_action(Now now) const;
  std::optional<Tick> sleep_time() const;

  Now now() const { return hall_.now(); }
  protocol::View view() const { return {id_, *match_, people_, now().tick}; }

  std::string id_;
  Hall& hall_;
  std::unique_ptr<match::Match> match_;
  match::People people_;
  std::list<Task> tasks_;
  Subscribers subscribers_{*this};
  RoomPresence presence_{*this, id_, hall_, subscribers_};
  std::unique_ptr<Courtesies> courtesies_;  // Most matches never need them.
  Quota::Ticket lingering_;
  AiPlayer ai_;
  Hints hints_;
  TimerQueue::Slot slot_;
  Tick last_used_;
  Tick paused_until_;   // After a failure, the room waits before it tries anything of its own again.
  bool stale_ = false;  // The match in memory is to be dropped, and loaded again when needed.
  bool busy_ = false;   // It waits for the store, or for another server.
};

}  // namespace daeguk::hub
