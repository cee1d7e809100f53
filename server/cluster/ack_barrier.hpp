// Roll calls: questions to other servers, each of which is answered or ends with that server's departure.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "server/cluster/messages.hpp"
#include "server/store/cluster.hpp"

namespace daeguk::hub {

class AckBarrier {
 public:
  explicit AckBarrier(store::MessageBus& bus) : bus_(bus) {}

  // Calls `then` once none of the servers is still awaited.
  void call(std::set<store::Epoch> servers, std::function<void()> then);
  void answered(store::Epoch server, wire::Number id);
  void departed(store::Epoch server);
  // Their callbacks are never called.
  void drop_all() { open_.clear(); }

 private:
  struct Barrier {
    std::set<store::Epoch> awaited;
    std::function<void()> then;
  };

  store::MessageBus& bus_;
  wire::Number last_ = 0;
  std::map<wire::Number, Barrier> open_;
};

}  // namespace daeguk::hub
