#include "server/session/client.hpp"

#include "protocol/errors.hpp"

namespace daeguk::hub {

void Responder::ok() const {
  ok([](JsonWriter& /*out*/) {});
}

void Responder::refuse(const Refusal& refusal) const {
  if (!present()) return;
  client->metrics.refused(client->address, refusal.code);
  answer(protocol::error_reply(id, refusal));
}

void Responder::answer(std::string text) const {
  --client->unanswered;
  client->deputy != nullptr ? client->deputy->reply(ticket, text) : client->send(frame_of(std::move(text)));
}

}  // namespace daeguk::hub
