// Passes the requests of this server's connections to the owners of their matches, and the answers back.
#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "server/cluster/locator.hpp"
#include "server/cluster/relay_session.hpp"

namespace daeguk::hub {

class Relay {
 public:
  explicit Relay(Hall& hall);

  // `match` is empty for a request that opens one.
  void forward(const Responder& responder, std::string_view json, std::string match,
               PendingRequest::Retry retry);
  void command(wire::Command command, PendingRequest::Retry retry, Done<std::string> done);

  RelaySession& session_of(const Client& client);
  // Null if the connection has yet to have any business with an owner.
  RelaySession* find(const Client& client);
  void disconnect(const Client& client);

  // The servers have changed, or this one has been cut off from them.
  void fail_over();
  void handle(store::Epoch from, const wire::ToRelay& message);
  std::optional<Tick> on_time(Tick now) { return locator_.on_time(now); }

 private:
  RelaySession* find(wire::Number number);
  void located(const std::string& match, const Expected<store::Epoch>& owner);

  store::MessageBus& bus_;
  Locator locator_;
  std::unordered_map<std::string, std::set<wire::Number>> awaiting_;  // Lines, by the match to be located.
  RelaySession::Locate locate_;
  RelaySession server_session_{0, nullptr, bus_, locate_};
  wire::Number last_number_ = 0;
  std::unordered_map<wire::Number, RelaySession> sessions_;
  std::unordered_map<const Client*, RelaySession*> by_client_;
  std::map<store::Epoch, Frame> last_delivered_;
};

}  // namespace daeguk::hub
