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
  std::string letter;
  Retry retry = Retry::never;
  Responder caller;
  Done<std::string> done;  // In place of a caller.
  store::Epoch sent_to = store::no_epoch;

  void refuse(const Refusal& refusal) const { done ? done(refusal) : caller.refuse(refusal); }
};

class RelaySession {
 public:
  // Asks for a call of `located`.
  using Locate = std::function<void(letter::Number line, const std::string& match, bool at_once)>;

  // The server's own errands have a line with no client.
  RelaySession(letter::Number number, const Client* client, store::MessageBus& link, const Locate& locate)
      : number_(number), client_(client), bus_(link), locate_(locate) {}

  letter::Number number() const { return number_; }
  letter::Number next_ticket() { return ++last_ticket_; }

  void dispatch(letter::Number ticket, PendingRequest request);
  void located(const std::string& match, const Expected<store::Epoch>& owner);
  void seek(std::string json, letter::Number rating);
  void withdraw();
  void introduce_again() const;
  void drained();
  void hang_up() const;

  // Takes up, with the servers that there now are, whatever was with one that has gone.
  void fail_over();

  void take(store::Epoch from, const letter::Reply& letter);
  void take(store::Epoch from, const letter::Verdict& letter);
  void take(store::Epoch from, const letter::Bookmark& letter);
  void take(store::Epoch from, const letter::Proposal& letter);
  void take(store::Epoch from, const letter::Referral& letter);
  void take(store::Epoch from, const letter::Rebuff& letter);
  void take(store::Epoch from, const letter::SeekOver& letter);
  void take(store::Epoch from, const letter::Prompt& letter);
  void deliver(const Frame& frame, bool urgent) const;

 private:
  // It lasts while the line has errands in the match, or a subscription.
  struct Route {
    store::Epoch owner = store::no_epoch;
    std::optional<letter::Number> seq;
    std::size_t requests = 0;
  };

  struct Seeking {
    std::string json;
    letter::Number rating;
    letter::Number ticket = 0;
    store::Epoch sent_to = store::no_epoch;
    std::string proposed;  // The match that it may have become.
    Frame notice;          // Of that pairing.
  };

  void send(store::Epoch to, std::string_view mail);
  std::string introduction() const;
  void send_what_waits(const std::string& match, const Route& route, bool resume);
  std::optional<PendingRequest> finish(letter::Number ticket);
  void refuse_pending(const std::function<std::optional<Refusal>(const PendingRequest&)>& refusal_for);
  void drop_if_unused(const std::string& match);
  void place_seek();
  void settle_proposal(const Expected<store::Epoch>& owner);

  letter::Number number_;
  const Client* client_;
  store::MessageBus& bus_;
  const Locate& locate_;
  letter::Number last_ticket_ = 0;
  std::map<letter::Number, PendingRequest> pending_;  // By ticket, and so oldest first.
  std::map<std::string, Route, std::less<>> routes_;
  std::optional<Seeking> seeking_;
  std::set<store::Epoch> known_to_;
  std::set<store::Epoch> prompted_by_;
};

}  // namespace daeguk::hub
