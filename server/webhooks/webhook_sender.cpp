#include "server/webhooks/webhook_sender.hpp"

#include <algorithm>
#include <utility>

#include "server/api/api_json.hpp"
#include "server/http_client/http_client.hpp"
#include "server/identity/signatures.hpp"

namespace daeguk::webhooks {
namespace {

using std::chrono::seconds;

constexpr std::int64_t most_at_once = 8;
constexpr Millis look_every{500};
// A claim outlasts its request by this much. If the server is killed, the result is sent again after that.
constexpr Millis claim_margin = seconds(2);

std::optional<std::string> failure_of(const http_client::Request& request, const std::stop_token& stop) {
  const auto response = http_client::Client().send(request, stop);
  if (!response) return response.error().why;
  return response->status / 100 == 2 ? std::nullopt
                                     : std::optional("status " + std::to_string(response->status));
}

}  // namespace

Millis back_off(std::int64_t attempts) {
  constexpr std::int64_t most_doublings = 10;
  return seconds(1 << std::clamp<std::int64_t>(attempts - 1, 0, most_doublings));
}

WebhookSender::WebhookSender(Receiver receiver, Wiring wiring)
    : receiver_(std::move(receiver)), wiring_(std::move(wiring)) {
  timer_.set(wiring_.timers.now().tick);
}

// Asks all the requests to stop before waiting for any.
WebhookSender::~WebhookSender() {
  for (auto& [cursor, thread] : sending_) thread.request_stop();
}

void WebhookSender::claim() {
  const Now now = wiring_.timers.now();
  timer_.set(now.tick + look_every);
  const std::int64_t room = most_at_once - std::ssize(sending_);
  if (room == 0 || std::exchange(claiming_, true)) return;
  wiring_.feed.claim_webhooks(now.utc, now.utc + wiring_.limits.webhook_timeout + claim_margin, room,
                              [this](const Expected<std::vector<store::FeedEntry>>& claimed) {
                                claiming_ = false;
                                if (!claimed) return;  // The store has reported it.
                                for (const store::FeedEntry& entry : *claimed) send(entry);
                              });
}

void WebhookSender::send(const store::FeedEntry& entry) {
  const std::string id = "msg_" + entry.match.id;
  const std::string timestamp = std::to_string(wiring_.timers.now().utc.time_since_epoch() / seconds(1));
  const std::string body = api::webhook_json(entry);
  http_client::Request request{
      receiver_.url,
      {"Content-Type: application/json", "webhook-id: " + id, "webhook-timestamp: " + timestamp,
       "webhook-signature: " + identity::webhook_signature(receiver_.key, id, timestamp, body)},
      body,
      wiring_.limits.webhook_timeout};
  sending_.try_emplace(entry.cursor, [this, request = std::move(request), cursor = entry.cursor,
                                      attempts = entry.attempts](const std::stop_token& stop) {
    wiring_.post(
        [this, cursor, attempts, failure = failure_of(request, stop)] { settle(cursor, attempts, failure); });
  });
}

void WebhookSender::settle(store::FeedCursor cursor, std::int64_t attempts,
                           const std::optional<std::string>& failure) {
  sending_.erase(cursor);
  // An outage is reported as it begins, not once for every result that meets it.
  if (!std::exchange(failing_, failure.has_value()) && failure)
    wiring_.log_warning("a webhook was not delivered, and will be tried again: " + *failure);
  const auto retry_at = failure ? std::optional(wiring_.timers.now().utc + back_off(attempts)) : std::nullopt;
  wiring_.feed.settle_webhook(
      cursor, retry_at, [this, delivered = !failure](const Expected<Nothing>& /*or_its_claim_runs_out*/) {
        if (delivered) claim();
      });
}

}  // namespace daeguk::webhooks
