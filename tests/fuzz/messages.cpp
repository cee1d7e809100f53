// The fuzz target for all that a client sends as text. The same bytes are tried as a WebSocket message, as
// each HTTP body, as a request's target and as X-Forwarded-For.
#include <nlohmann/json.hpp>

#include "protocol/ai_requests.hpp"
#include "protocol/errors.hpp"
#include "protocol/parse.hpp"
#include "protocol/study_requests.hpp"
#include "server/api/address.hpp"
#include "server/api/http.hpp"
#include "server/core/limits.hpp"
#include "server/identity/nickname.hpp"
#include "server/records/records.hpp"
#include "tests/fuzz/property.hpp"
#include "tests/fuzz/targets.hpp"

namespace daeguk::fuzz {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_nesting = Limits{}.max_nesting;

template <class T>
bool accepted(const Expected<T>& result) {
  if (result) return true;
  require(!result.error().message.empty(), "a refusal names its cause");
  require_json(api::error_response(result.error()).body);
  return false;
}

void try_nickname(std::string_view text) {
  const auto nickname = identity::parse_nickname(text);
  if (!accepted(nickname)) return;
  require_utf8(nickname->shown + nickname->key);
  const auto again = identity::parse_nickname(nickname->shown);
  require(again && again->shown == nickname->shown && again->key == nickname->key,
          "a nickname, as it is shown, is the same nickname", nickname->shown);
}

void check_values(const protocol::Request& request) {
  if (const auto* hello = std::get_if<protocol::Hello>(&request)) try_nickname(hello->nickname.value_or(""));
  if (const auto* rename = std::get_if<protocol::Rename>(&request)) try_nickname(rename->nickname);
  if (const auto* create = std::get_if<protocol::Create>(&request)) {
    require(!create->clock || !create->clock->validate(), "a clock that is accepted can be played");
  }
}

bool try_message(std::string_view text) {
  const protocol::Message message = protocol::parse_message(text, max_nesting);
  if (!message.request) require_json(protocol::error_reply(message.id, message.request.error()));
  if (message.id == protocol::no_id) {
    require(!message.request, "a request has an id");
    return false;
  }
  const Json sent = Json::parse(text);
  require(Json::parse(message.id) == sent.at("id"), "a reply has its request's id", message.id);
  if (!accepted(message.request)) return false;
  check_values(*message.request);
  const protocol::Message reformatted = protocol::parse_message(sent.dump(1, '\t', true), max_nesting);
  require(reformatted.request && reformatted.request->index() == message.request->index() &&
              reformatted.id == message.id,
          "spacing, order and escapes do not change a request");
  return true;
}

bool try_bodies(std::string_view text) {
  const bool move = accepted(protocol::parse_ai_move(text, max_nesting));
  const bool review = accepted(protocol::parse_review(text, max_nesting));
  const bool solve = accepted(protocol::parse_solve(text, max_nesting));
  const bool attempt = accepted(protocol::parse_puzzle_moves(text, max_nesting));
  const auto record = protocol::parse_record(text, max_nesting, {});
  if (accepted(record)) {
    const auto file = records::write(*record, records::formats_of(record->game).front());
    require(records::RecordReader(*file).next()->moves == record->moves,
            "a game that is accepted can be written and read", *file);
  }
  if (!move && !review && !solve && !attempt && !record) return false;
  require(Json::parse(text).is_object(), "a body that is accepted is a JSON object");
  return true;
}

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string encoded;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    encoded += {'%', hex[byte / 16], hex[byte % 16]};
  }
  return encoded;
}

bool try_request_target(std::string_view text) {
  const auto target = api::Target::parse(text);
  if (!accepted(target)) return false;
  std::string escaped;
  for (const std::string& segment : target->path) escaped += '/' + percent_encoded(segment);
  escaped += '?';
  for (const auto& [name, value] : target->query) {
    escaped += percent_encoded(name) + '=' + percent_encoded(value) + '&';
  }
  const auto again = api::Target::parse(escaped);
  require(again && again->path == target->path && again->query == target->query,
          "a request target reads the same with every byte escaped", escaped);
  if (!target->path.empty()) try_nickname(target->path.back());
  return text.starts_with('/') || text.starts_with("http");
}

bool try_forwarded_for(std::string_view text) {
  const api::Address peer = *api::Address::parse("127.0.0.1");
  api::TrustedProxies proxies;
  require(proxies.client(peer, text) == peer, "only a trusted proxy is believed");
  require(proxies.add("127.0.0.0/8"), "a range is read");
  const api::Address client = proxies.client(peer, text);
  const auto again = api::Address::parse(client.client_key());
  require(again && again->client_key() == client.client_key(), "a client's key is an address of that client");
  return client != peer;
}

}  // namespace

bool messages(std::string_view bytes) {
  bool any = false;
  for (const auto attempt : {try_message, try_bodies, try_request_target, try_forwarded_for})
    any |= attempt(bytes);
  return any;
}

}  // namespace daeguk::fuzz
