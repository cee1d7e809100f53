// One connection. It checks each frame in the instant that the hub sends it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/sim/workload/sim_context.hpp"

namespace daeguk::sim {

class Tab;

// Whoever sits at a tab. These are called from inside the hub, so they may only put steps on the timeline.
class User {
 public:
  virtual ~User() = default;
  virtual void signed_in(Tab& tab, const std::string& token) = 0;
  virtual void turned_away(Tab& tab, std::string_view code) = 0;
  // They now know the match as it stood at this event.
  virtual void heard(Tab& tab, const History& match, std::int64_t seq) = 0;
  virtual void refused(Tab& tab, const Request& request, std::string_view code) = 0;
};

class Tab final : public hub::Peer {
 public:
  // `lag` is how long it may leave what it is sent unread.
  Tab(const Scene& scene, User& user, std::string name, Millis lag);

  void hello(const std::string& token, bool thin);
  void claim(const std::string& nickname, bool thin);
  // Does nothing once it is closed.
  void say(const Request& request);
  // Returns the moves that had no reply.
  std::vector<Request> close();

  bool open() const { return connection_ != nullptr; }
  bool signed_in() const { return signed_in_; }
  // Whom it has said that it is, or 0.
  PlayerId player() const { return player_; }
  // For when the store has nothing to do: nothing may be owed to it.
  void require_up_to_date() const;

  void send(hub::Frame frame) override;
  std::size_t unsent() const override { return unsent_; }

 private:
  struct Pending {
    Request request;
    bool in_time = false;         // A legal move that came before the flag fell, with nothing to hold it up.
    std::optional<int> revision;  // Of the ledger, if no change was under way.
  };

  // The next event follows one of these two. They differ only where `join` does not say which.
  struct Feed {
    const History* match;
    std::int64_t least;
    std::int64_t most;
  };

  void take_reply(const Fields& reply);
  void take_hello(const Fields& reply);
  void take_seat(const Fields& message, bool is_new);
  void take_watch(const Pending& pending, const Fields& reply);
  void take_event(const Fields& event);
  void read_later(std::size_t bytes);
  const History& match_of(const Fields& message) const;

  Scene scene_;
  User& user_;
  std::string name_;
  Millis lag_;
  hub::Connection connection_;
  std::string token_hash_;
  PlayerId player_ = 0;
  bool signed_in_ = false;
  int last_id_ = 0;
  int events_ = 0;
  std::size_t unsent_ = 0;
  std::map<std::int64_t, Pending> pending_;
  std::map<std::int64_t, Feed> feeds_;  // By the match's key.
};

}  // namespace daeguk::sim
