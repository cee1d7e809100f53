#include "server/cluster/ack_barrier.hpp"

#include <utility>
#include <vector>

namespace daeguk::hub {

void AckBarrier::call(std::set<store::Epoch> servers, std::function<void()> then) {
  if (servers.empty()) {
    then();
    return;
  }
  const std::string mail = letter::written(letter::RollCall{++last_});
  for (const store::Epoch server : servers) bus_.send(server, mail);
  open_.emplace(last_, Roll{std::move(servers), std::move(then)});
}

void AckBarrier::answered(store::Epoch server, letter::Number roll) {
  const auto found = open_.find(roll);
  if (found == open_.end()) return;
  found->second.awaited.erase(server);
  if (found->second.awaited.empty()) open_.extract(found).mapped().then();
}

void AckBarrier::departed(store::Epoch server) {
  std::vector<letter::Number> rolls;  // A copy, since a callback may open another.
  rolls.reserve(open_.size());
  for (const auto& [number, roll] : open_) rolls.push_back(number);
  for (const letter::Number roll : rolls) answered(server, roll);
}

}  // namespace daeguk::hub
