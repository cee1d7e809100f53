#include "server/cluster/remote_client.hpp"

#include <utility>

#include "server/cluster/clock_sync.hpp"
#include "server/session/connection_limits.hpp"

namespace daeguk::cluster {

RemoteClient::RemoteClient(RelayChannel& relay, const wire::Identify& identity, const Limits& limits,
                           MetricsSink& metrics)
    : relay_(relay),
      session_(identity.session),
      allowance_(session::catch_up_allowance(limits)),
      client_(std::make_shared<session::Client>(
          session::Client{this, metrics, std::string(identity.address), session::request_rate(limits)})) {}

void RemoteClient::send(session::Frame frame) {
  const bool again = frame == relay_.last_delivered;
  sent_urgent_ = std::exchange(urgent_, false);
  relay_.send(wire::Deliver{session_, sent_urgent_ ? 1 : 0, again ? "" : wire::Text(*frame)});
  // Past its allowance a client that is catching up gets no more, until the relay has answered this.
  if (unsent_ <= allowance_ && unsent_ + frame->size() > allowance_)
    relay_.send(wire::DrainRequest{session_});
  unsent_ += frame->size();
  relay_.last_delivered = std::move(frame);
}

void RemoteClient::reply(std::int64_t request_id, std::string text) {
  relay_.send(wire::Reply{session_, request_id, text});
}

void RemoteClient::checkpoint(std::string_view match, std::optional<std::int64_t> seq) {
  const wire::Number sent_at =
      std::exchange(sent_urgent_, false) ? ClockSync::stamp(relay_.runtime.now().tick) : 0;
  relay_.send(wire::Checkpoint{session_, seq.value_or(wire::Checkpoint::unsubscribed), match, sent_at});
}

}  // namespace daeguk::cluster
