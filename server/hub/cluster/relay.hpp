// Passes the requests of this server's connections to the owners of their matches, and the answers back.
#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "server/hub/cluster/line.hpp"
#include "server/hub/cluster/locator.hpp"

namespace daeguk::hub {

class Relay {
 public:
  explicit Relay(Hall& hall);

  // `match` is empty for a request that opens one.
  void forward(const Caller& caller, std::string_view json, std::string match, Errand::Retry retry);
  void order(letter::Order order, Errand::Retry retry, Done<std::string> done);

  Line& line_of(const Client& client);
  // Null if the connection has yet to have any business with an owner.
  Line* find(const Client& client);
  void hang_up(const Client& client);

  // The servers have changed, or this one has been cut off from them.
  void regroup();
  void take(store::Epoch from, const letter::ToRelay& letter);
  std::optional<Tick> on_time(Tick now) { return locator_.on_time(now); }

 private:
  Line* find(letter::Number number);
  void located(const std::string& match, const Or<store::Epoch>& owner);

  store::Link& link_;
  Locator locator_;
  std::unordered_map<std::string, std::set<letter::Number>> awaiting_;  // Lines, by the match to be located.
  Line::Locate locate_;
  Line own_{0, nullptr, link_, locate_};
  letter::Number last_number_ = 0;
  std::unordered_map<letter::Number, Line> lines_;
  std::unordered_map<const Client*, Line*> by_client_;
  std::map<store::Epoch, Frame> last_delivered_;
};

}  // namespace daeguk::hub
