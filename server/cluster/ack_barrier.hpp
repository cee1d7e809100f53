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
  explicit AckBarrier(store::MessageBus& link) : bus_(link) {}

  // Calls `then` once none of the servers is still awaited.
  void call(std::set<store::Epoch> servers, std::function<void()> then);
  void answered(store::Epoch server, letter::Number roll);
  void departed(store::Epoch server);
  // Their callbacks are never called.
  void drop_all() { open_.clear(); }

 private:
  struct Roll {
    std::set<store::Epoch> awaited;
    std::function<void()> then;
  };

  store::MessageBus& bus_;
  letter::Number last_ = 0;
  std::map<letter::Number, Roll> open_;
};

}  // namespace daeguk::hub
