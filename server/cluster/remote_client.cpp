#include "server/cluster/remote_client.hpp"

#include <utility>

#include "server/gateway/gateway.hpp"
#include "server/rooms/subscribers.hpp"

namespace daeguk::hub {

RemoteClient::RemoteClient(Addressee& relay, letter::Number line, std::string_view address,
                           const Ports& ports)
    : relay_(relay),
      line_(line),
      allowance_(catch_up_allowance(ports.limits)),
      client_(std::make_shared<Client>(Client{.peer = this,
                                              .monitor = ports.monitor,
                                              .address = std::string(address),
                                              .requests = request_rate(ports.limits),
                                              .deputy = this})) {}

void RemoteClient::send(Frame frame) {
  const bool again = frame == relay_.last_delivered;
  relay_.send(
      letter::Deliver{line_, std::exchange(urgent_, false) ? 1 : 0, again ? "" : letter::Text(*frame)});
  // Past its allowance a client that is catching up gets no more, until the relay has answered this.
  if (unsent_ <= allowance_ && unsent_ + frame->size() > allowance_) relay_.send(letter::Prompt{line_});
  unsent_ += frame->size();
  relay_.last_delivered = std::move(frame);
}

void RemoteClient::reply(std::int64_t ticket, const std::string& text) {
  relay_.send(letter::Reply{line_, ticket, text});
}

void RemoteClient::bookmark(std::string_view match, std::optional<std::int64_t> seq) {
  relay_.send(letter::Bookmark{line_, seq.value_or(letter::Bookmark::unsubscribed), match});
}

}  // namespace daeguk::hub
