// One simulated connection. It checks each frame against the oracle in the instant that the gateway sends it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/sim/json_view.hpp"
#include "tests/sim/workload/sim_context.hpp"

namespace daeguk::sim {

class SimClient;

// These are called from inside the gateway, so they may only schedule steps, and never call it back.
class ClientListener {
 public:
  virtual ~ClientListener() = default;
  virtual void on_signed_in(SimClient& client, const std::string& token) = 0;
  virtual void on_auth_failure(SimClient& client, std::string_view code) = 0;
  // The client now knows the match as it stood at this event.
  virtual void on_match_update(SimClient& client, const MatchModel& match, std::int64_t seq) = 0;
  virtual void on_refusal(SimClient& client, const Request& request, std::string_view code) = 0;
};

class SimClient final : public session::Peer {
 public:
  // `max_read_delay` makes it a slow reader, which puts backpressure on the server. `lag` is its round trip.
  SimClient(const SimContext& context, SimServer& server, ClientListener& listener, std::string name,
            Millis max_read_delay, Millis lag = {});

  void hello(const std::string& token, bool thin);
  void hello_as_new_player(const std::string& nickname, bool thin);
  // Does nothing once it is closed.
  void send_request(const Request& request);
  // Returns the moves that had no reply.
  std::vector<Request> close();

  const SimServer& server() const { return server_; }
  bool open() const { return connection_ != nullptr; }
  bool signed_in() const { return signed_in_; }
  // The player that its token names, or 0.
  PlayerId player() const { return player_; }
  // In a cluster, what a request stored may be outdated by the time that its reply has come.
  void after_write();
  // Holds only while the servers are idle: no reply or event is outstanding.
  void require_up_to_date() const;

  void send(session::Frame frame) override;
  std::size_t unsent() const override { return unsent_; }

 private:
  struct Pending {
    Request request;
    bool in_time = false;         // A legal move that came before the flag fell, with nothing to hold it up.
    std::optional<int> revision;  // Of the oracle, if no change was under way.
    std::int64_t seq = 0;         // The least that a `watch` may show.
    bool stored_when_sent = false;
    bool stored_since = false;
  };

  // The next event follows one from this range. It has several only where `join` does not say which.
  struct Subscription {
    const MatchModel* match;
    std::int64_t min_seq;
    std::int64_t max_seq;
  };

  void handle_reply(const JsonView& reply);
  void handle_refusal(const Pending& pending, std::string_view code);
  void handle_hello(const JsonView& reply);
  void handle_seat(const JsonView& message, bool is_new);
  void handle_watch(const Pending& pending, const JsonView& reply);
  void handle_event(const JsonView& event);
  void deliver(std::function<void(gateway::Gateway&, const gateway::ClientHandle&)> arrive);
  void answer_ping();
  void schedule_read(std::size_t bytes);
  const MatchModel& match_of(const JsonView& message) const;

  SimContext context_;
  SimServer& server_;
  ClientListener& listener_;
  std::string name_;
  Millis max_read_delay_;
  Millis lag_;
  LagModel::Connection& measured_;
  gateway::ClientHandle connection_;
  bool closed_on_server_ = false;
  std::string token_hash_;
  PlayerId player_ = 0;
  bool signed_in_ = false;
  int last_id_ = 0;
  int events_ = 0;
  std::size_t unsent_ = 0;
  std::map<std::int64_t, Pending> pending_;
  std::map<std::int64_t, Subscription> subscriptions_;  // By the match's key.
};

}  // namespace daeguk::sim
