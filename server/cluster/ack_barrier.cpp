#include "server/cluster/ack_barrier.hpp"

#include <utility>
#include <vector>

namespace daeguk::cluster {

void AckBarrier::wait_for(std::set<Epoch> servers, std::function<void()> then) {
  if (servers.empty()) {
    then();
    return;
  }
  const std::string bytes = wire::encode(wire::AckRequest{++last_});
  for (const Epoch server : servers) bus_.send(server, bytes);
  open_.emplace(last_, Wait{std::move(servers), std::move(then)});
}

void AckBarrier::acknowledged(Epoch server, wire::Number id) {
  const auto found = open_.find(id);
  if (found == open_.end()) return;
  found->second.awaited.erase(server);
  if (found->second.awaited.empty()) open_.extract(found).mapped().then();
}

void AckBarrier::departed(Epoch server) {
  std::vector<wire::Number> ids;  // A copy, since a callback may open another.
  ids.reserve(open_.size());
  for (const auto& [id, wait] : open_) ids.push_back(id);
  for (const wire::Number id : ids) acknowledged(server, id);
}

}  // namespace daeguk::cluster
