// One connection's business with the owners of matches. It remembers what is unanswered and how far each
// subscription has come, so that when an owner goes, the next one takes up both and the client sees no gap.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "server/cluster/messages.hpp"
#include "server/hub/hall.hpp"

namespace daeguk::hub {

// A letter that waits for its answer.
struct PendingRequest {
  // What to do if the owner goes first.
  enum class Retry : std::uint8_t {
    never,  // It may have been carried out, and a second time would not be the same.
    again,
    first,  // Again, and before the events that the client has missed, since it may have caused one.
  };

  std::string match;  // Empty for one that opens a match here.
  std::string encoded;
  Retry retry = Retry::never;
  Responder responder;
  Done<std::string> done;  // In place of a caller.
  store::Epoch sent_to = store::no_epoch;

  void refuse(const Refusal& refusal) const { done ? done(refusal) : responder.refuse(refusal); }
};

class RelaySession {
 public:
  // Asks for a call of `located`.
  using Locate = std::function<void(wire::Number session, const std::string& match, bool at_once)>;

  // The server's own errands have a line with no client.
  RelaySession(wire::Number number, const Client* client, store::MessageBus& bus, const Locate& locate)
      : number_(number), client_(client), bus_(bus), locate_(locate) {}

  wire::Number number() const { return number_; }
  wire::Number next_request_id() { return ++last_request_id_; }

  void dispatch(wire::Number request_id, PendingRequest request);
  void located(const std::string& match, const Expected<store::Epoch>& owner);
  void seek(std::string json, wire::Number rating);
  void cancel_seek();
  void identify_again() const;
  void drained();
  void disconnect() const;

  // Takes up, with the servers that there now are, whatever was with one that has gone.
  void fail_over();

  void handle(store::Epoch from, const wire::Reply& message);
  void handle(store::Epoch from, const wire::CommandResult& message);
  void handle(store::Epoch from, const wire::Checkpoint& message);
  void handle(store::Epoch from, const wire::PairingPrepared& message);
  void handle(store::Epoch from, const wire::PairingCommitted& message);
  void handle(store::Epoch from, const wire::ResumeFailed& message);
  void handle(store::Epoch from, const wire::SeekEnded& message);
  void handle(store::Epoch from, const wire::DrainRequest& message);
  void deliver(const Frame& frame, bool urgent) const;

 private:
  // It lasts while the line has errands in the match, or a subscription.
  struct Route {
    store::Epoch owner = store::no_epoch;
    std::optional<wire::Number> seq;
    std::size_t requests = 0;
  };

  struct ActiveSeek {
    std::string json;
    wire::Number rating;
    wire::Number request_id = 0;
    store::Epoch sent_to = store::no_epoch;
    std::string prepared;  // The match that it may have become.
    Frame notice;          // Of that pairing.
  };

  void send(store::Epoch to, std::string_view bytes);
  std::string identity() const;
  void send_pending(const std::string& match, const Route& route, bool resume);
  std::optional<PendingRequest> finish(wire::Number request_id);
  void refuse_pending(const std::function<std::optional<Refusal>(const PendingRequest&)>& refusal_for);
  void drop_if_unused(const std::string& match);
  void place_seek();
  void resolve_prepared(const Expected<store::Epoch>& owner);

  wire::Number number_;
  const Client* client_;
  store::MessageBus& bus_;
  const Locate& locate_;
  wire::Number last_request_id_ = 0;
  std::map<wire::Number, PendingRequest> pending_;  // By ticket, and so oldest first.
  std::map<std::string, Route, std::less<>> routes_;
  std::optional<ActiveSeek> seek_;
  std::set<store::Epoch> known_to_;
  std::set<store::Epoch> awaiting_drain_;
};

}  // namespace daeguk::hub
