// Passes the requests of this server's connections to the owners of their matches, and the answers back.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "server/cluster/clock_sync.hpp"
#include "server/cluster/locator.hpp"
#include "server/cluster/relay_session.hpp"

namespace daeguk::cluster {

class Relay {
 public:
  Relay(MessageBus& bus, MatchDirectory& directory, TimerQueue& timers, const ClockSync& clocks);

  // `match` is empty for a request that opens one.
  void forward(const session::Responder& responder, std::string_view json, Tick received, std::string match,
               PendingRequest::Retry retry, Access access);
  void command(wire::Command command, PendingRequest::Retry retry, Done<std::string> done);

  RelaySession& session_of(const session::Client& client);
  // Null if the connection has sent nothing to an owner yet.
  RelaySession* find(const session::Client& client);
  void disconnect(const session::Client& client);

  // Calls back once each request that has come so far has left for its match's owner, or been refused.
  void when_forwarded(std::function<void()> then);

  // The servers have changed, or this one has been cut off from them.
  void fail_over();
  void handle(Epoch from, const wire::ToRelay& message);

 private:
  struct Barrier {
    std::set<std::string> matches;  // Yet to be located.
    std::function<void()> then;
  };

  RelaySession* find(wire::Number number);
  void report_if_late(Epoch from, const wire::Checkpoint& message);
  void located(const std::string& match, const Expected<Epoch>& owner);

  MessageBus& bus_;
  const ClockSync& clocks_;
  Locator for_reading_;
  Locator for_writing_;
  std::list<Barrier> barriers_;
  std::unordered_map<std::string, std::set<wire::Number>> awaiting_;  // Sessions, by the match to be located.
  RelaySession::Locate locate_;
  RelaySession server_session_{0, nullptr, bus_, locate_};
  wire::Number last_number_ = 0;
  std::unordered_map<wire::Number, RelaySession> sessions_;
  std::unordered_map<const session::Client*, RelaySession*> by_client_;
  std::map<Epoch, session::Frame> last_delivered_;
};

}  // namespace daeguk::cluster
