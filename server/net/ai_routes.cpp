// The AI with no match.
#include "protocol/ai_requests.hpp"
#include "protocol/write.hpp"
#include "server/hub/advisor.hpp"
#include "server/net/routes.hpp"

namespace daeguk::net {

Refused post_ai_move(const Call& call) {
  const auto request = protocol::parse_ai_move(call.request.body, call.site.limits.max_nesting);
  if (!request) return request.error();
  const auto write = [](const std::string& move) {
    return protocol::object_of([&](JsonWriter& out) { out.field("move", move); });
  };
  call.site.hub.advisor().find_move(call.request.client, *request, call.site.hub.defaults(),
                                    call.answering<std::string>(write));
  return std::nullopt;
}

}  // namespace daeguk::net
