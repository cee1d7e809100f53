#include "server/api/http.hpp"

#include <charconv>

#include "protocol/errors.hpp"
#include "server/core/text.hpp"

namespace daeguk::api {
namespace {

std::optional<std::string> percent_decoded(std::string_view text, char plus) {
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      bytes += text[i] == '+' ? plus : text[i];
      continue;
    }
    const std::string_view digits = text.substr(i + 1, 2);
    unsigned byte = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr - digits.data() != 2) {
      return std::nullopt;
    }
    bytes += static_cast<char>(byte);
    i += 2;
  }
  return bytes;
}

int status_of(Code code) {
  switch (code) {
    case Code::not_found:
    case Code::no_such_match:
    case Code::no_such_player: return 404;
    case Code::method_not_allowed: return 405;
    case Code::match_in_play:
    case Code::match_over: return 409;
    case Code::too_large: return 413;
    case Code::rate_limited: return 429;
    case Code::busy:
    case Code::unavailable:
    case Code::commit_unknown: return 503;
    default: return 400;
  }
}

}  // namespace

Expected<Target> Target::parse(std::string_view text) {
  const Refusal bad_escape{Code::bad_request,
                           "a % in the address must be followed by two hexadecimal digits"};
  // A proxy may send the whole URL (RFC 9112, section 3.2.2).
  if (text.starts_with("http://") || text.starts_with("https://")) {
    text = cut(text.substr(text.find("//") + 2), '/').after.value_or("");
  }
  const auto [path, query] = cut(text, '?');
  Target target;
  for (const std::string_view part : split(path, '/')) {
    auto segment = percent_decoded(part, '+');
    if (!segment) return bad_escape;
    target.path.push_back(std::move(*segment));
  }
  for (const std::string_view pair : split(query.value_or(""), '&')) {
    const Cut parts = cut(pair, '=');
    auto name = percent_decoded(parts.before, ' ');
    auto value = percent_decoded(parts.after.value_or(""), ' ');
    if (!name || !value) return bad_escape;
    target.query.insert_or_assign(std::move(*name), std::move(*value));
  }
  return target;
}

std::optional<std::string_view> Target::find(std::string_view name) const {
  const auto found = query.find(name);
  if (found == query.end() || found->second.empty()) return std::nullopt;
  return found->second;
}

Response api_response(std::string body, std::string_view type) {
  return {.headers = {{"Content-Type", std::string(type)},
                      {"Cache-Control", "no-store"},
                      {"Access-Control-Allow-Origin", "*"}},
          .body = std::move(body)};
}

Response error_response(const Refusal& refusal) {
  Response response = api_response(protocol::error_body(refusal));
  response.status = status_of(refusal.code);
  response.refusal = refusal.code;
  if (response.status == 429 || response.status == 503) response.headers.emplace_back("Retry-After", "1");
  return response;
}

Response method_not_allowed(std::string_view allowed) {
  Response response =
      error_response({Code::method_not_allowed, "this address takes " + std::string(allowed)});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace daeguk::api
