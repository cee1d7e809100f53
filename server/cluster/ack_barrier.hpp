// Waits until each of some servers has read all that was sent to it so far, or has departed.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "server/cluster/message_bus.hpp"
#include "server/cluster/messages.hpp"

namespace daeguk::cluster {

class AckBarrier {
 public:
  explicit AckBarrier(MessageBus& bus) : bus_(bus) {}

  // Calls `then` once none of the servers is still awaited; with no server, at once.
  void wait_for(std::set<Epoch> servers, std::function<void()> then);
  void acknowledged(Epoch server, wire::Number id);
  void departed(Epoch server);
  // Their callbacks are never called.
  void drop_all() { open_.clear(); }

 private:
  struct Wait {
    std::set<Epoch> awaited;
    std::function<void()> then;
  };

  MessageBus& bus_;
  wire::Number last_ = 0;
  std::map<wire::Number, Wait> open_;
};

}  // namespace daeguk::cluster
