// What a host site's server can do with the API key.
#include "protocol/host_requests.hpp"
#include "protocol/write.hpp"
#include "server/api/api_json.hpp"
#include "server/api/routes.hpp"
#include "server/core/text.hpp"
#include "server/gateway/gateway.hpp"

namespace daeguk::api {
namespace {

Refused refuse_without_key(const Call& call) {
  if (call.context.api_key.empty()) return Refusal{Code::bad_token, "this server has no api-key"};
  if (call.context.is_api_key(call.request.bearer)) return std::nullopt;
  return Refusal{Code::bad_token, "send this server's api-key as `Authorization: Bearer KEY`"};
}

}  // namespace

Refused post_host_match(const Call& call) {
  if (auto refusal = refuse_without_key(call)) return refusal;
  const auto request = protocol::parse_host_match(call.request.body, call.context.limits.max_nesting);
  if (!request) return request.error();
  const auto write = [](const std::string& id) {
    return protocol::object_of([&](JsonWriter& out) { out.field("match", id); });
  };
  call.context.gateway.create_host_match(*request, call.responding_with<std::string>(write));
  return std::nullopt;
}

Refused get_host_results(const Call& call) {
  constexpr std::int64_t longest_page = 200;
  if (auto refusal = refuse_without_key(call)) return refusal;
  const auto after = number_in<store::FeedCursor>(call.target.find("after").value_or("0"), 0, INT64_MAX);
  if (!after) return store::unknown_cursor();
  std::int64_t limit = longest_page / 2;
  if (auto refusal = read_count(call.target, "limit", 1, longest_page, limit)) return refusal;
  call.context.feed.results_after(*after, limit, call.responding_with<store::FeedPage>(feed_json));
  return std::nullopt;
}

}  // namespace daeguk::api
