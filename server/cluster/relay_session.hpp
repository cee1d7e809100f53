// One connection's requests to the owners of matches, and their failover. It remembers what is unanswered and
// how far each subscription has come, so that when an owner goes, the next takes up both and the client sees
// no gap.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/cluster/match_directory.hpp"
#include "server/cluster/messages.hpp"
#include "server/session/responder.hpp"
#include "server/store/starts.hpp"

namespace daeguk::cluster {

// A message that waits for its answer.
struct PendingRequest {
  // What to do if the owner goes first.
  enum class Retry : std::uint8_t {
    never,  // It may have been carried out, and a second time would not be the same.
    after_resume,
    before_resume,  // Before the events that the client has missed, since it may have caused one.
  };

  std::string match;  // Empty for one that opens a match here.
  std::string encoded;
  Retry retry = Retry::never;
  session::Responder responder;
  Done<std::string> done;  // In place of a responder.
  Access access = Access::write;
  Epoch sent_to = no_epoch;

  void refuse(const Refusal& refusal) const { done ? done(refusal) : responder.refuse(refusal); }
};

class RelaySession {
 public:
  // Asks for a call of `located`.
  using Locate =
      std::function<void(wire::Number session, const std::string& match, Access access, bool at_once)>;

  // The server's own commands have a session with no client.
  RelaySession(wire::Number number, const session::Client* client, MessageBus& bus, const Locate& locate)
      : number_(number), client_(client), bus_(bus), locate_(locate) {}

  wire::Number number() const { return number_; }
  wire::Number next_request_id() { return ++last_request_id_; }

  void dispatch(wire::Number request_id, PendingRequest request);
  void located(const std::string& match, const Expected<Epoch>& owner);
  void seek(std::string json, wire::Number rating, store::StartCount starts);
  // See `MatchRouter::unseek`. `done` may be null.
  void cancel_seek(Done<Nothing> done);
  bool is_subscribed(std::string_view match) const;
  void identify_again() const;
  void drained();
  void disconnect() const;

  // Takes up, with the servers that there now are, whatever was with one that has gone.
  void fail_over();

  void handle(Epoch from, const wire::Reply& message);
  void handle(Epoch from, const wire::CommandResult& message);
  void handle(Epoch from, const wire::Checkpoint& message);
  void handle(Epoch from, const wire::PairingPrepared& message);
  void handle(Epoch from, const wire::PairingCommitted& message);
  void handle(Epoch from, const wire::ResumeFailed& message);
  void handle(Epoch from, const wire::SeekEnded& message);
  void handle(Epoch from, const wire::DrainRequest& message);
  void deliver(const session::Frame& frame, bool urgent) const;

 private:
  // It lasts while the session has requests in the match, or a subscription.
  struct Route {
    Epoch owner = no_epoch;
    std::optional<wire::Number> seq;
    std::size_t requests = 0;
    Epoch reader = no_epoch;  // This server, once it reads a finished match that nobody owned.

    Epoch server_for(Access access) const {
      return access == Access::read && reader != no_epoch ? reader : owner;
    }
  };

  struct ActiveSeek {
    std::string json;
    wire::Number rating;
    store::StartCount starts;
    wire::Number request_id = 0;
    Epoch sent_to = no_epoch;
    std::string prepared;   // The match that it may have become.
    session::Frame notice;  // Of that pairing.
    bool cancelled = false;
    std::vector<Done<Nothing>> cancellations;
  };

  void locate(const std::string& match, bool at_once) const;
  bool has_unsent_write(const std::string& match) const;
  void send(Epoch to, std::string_view bytes);
  std::string identify_message() const;
  void send_pending(const std::string& match, const Route& route, bool resume);
  std::optional<PendingRequest> finish(wire::Number request_id);
  void refuse_pending(const std::function<std::optional<Refusal>(const PendingRequest&)>& refusal_for);
  void drop_if_unused(const std::string& match);
  void place_seek();
  void end_seek(const Expected<Nothing>& cancelled);
  void answer_cancellations(const Expected<Nothing>& answer);
  void resolve_prepared(const Expected<Epoch>& owner);
  // Returns whether the subscription waits for the match to be located.
  bool subscribe_to_pairing(const std::string& match);

  wire::Number number_;
  const session::Client* client_;
  MessageBus& bus_;
  const Locate& locate_;
  wire::Number last_request_id_ = 0;
  std::map<wire::Number, PendingRequest> pending_;  // By id, and so oldest first.
  std::map<std::string, Route, std::less<>> routes_;
  // A seek is kept until the matchmaker has let go of it, and the one that replaces it waits for that.
  std::optional<ActiveSeek> seek_;
  std::optional<ActiveSeek> next_seek_;
  std::set<Epoch> known_to_;
  std::set<Epoch> awaiting_drain_;
};

}  // namespace daeguk::cluster
