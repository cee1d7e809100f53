#include "server/cluster/remote_client.hpp"

#include <utility>

#include "server/gateway/gateway.hpp"
#include "server/rooms/subscribers.hpp"

namespace daeguk::hub {

RemoteClient::RemoteClient(RelayChannel& relay, wire::Number session, std::string_view address,
                           const Ports& ports)
    : relay_(relay),
      session_(session),
      allowance_(catch_up_allowance(ports.limits)),
      client_(std::make_shared<Client>(Client{.peer = this,
                                              .metrics = ports.metrics,
                                              .address = std::string(address),
                                              .requests = request_rate(ports.limits),
                                              .deputy = this})) {}

void RemoteClient::send(Frame frame) {
  const bool again = frame == relay_.last_delivered;
  relay_.send(
      wire::Deliver{session_, std::exchange(urgent_, false) ? 1 : 0, again ? "" : wire::Text(*frame)});
  // Past its allowance a client that is catching up gets no more, until the relay has answered this.
  if (unsent_ <= allowance_ && unsent_ + frame->size() > allowance_)
    relay_.send(wire::DrainRequest{session_});
  unsent_ += frame->size();
  relay_.last_delivered = std::move(frame);
}

void RemoteClient::reply(std::int64_t request_id, const std::string& text) {
  relay_.send(wire::Reply{session_, request_id, text});
}

void RemoteClient::checkpoint(std::string_view match, std::optional<std::int64_t> seq) {
  relay_.send(wire::Checkpoint{session_, seq.value_or(wire::Checkpoint::unsubscribed), match});
}

}  // namespace daeguk::hub
