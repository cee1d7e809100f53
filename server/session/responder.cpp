#include "server/session/responder.hpp"

#include "protocol/errors.hpp"

namespace daeguk::session {

void Responder::ok() const {
  ok([](JsonWriter& /*out*/) {});
}

void Responder::refuse(const Refusal& refusal) const {
  if (!connected()) return;
  client->metrics.refused(client->address, refusal.code);
  reply(protocol::error_reply(id, refusal));
}

void Responder::reply(std::string text) const {
  --client->unanswered;
  if (client->peer != nullptr) client->peer->reply(request_id, std::move(text));
}

void Responder::resume(const std::shared_ptr<Client>& client) {
  client->paused = false;
  while (client->peer != nullptr && !client->paused && !client->deferred.empty()) {
    const Client::Deferred request = std::move(client->deferred.front());
    client->deferred.pop_front();
    request(client);
  }
}

}  // namespace daeguk::session
