#include "server/api/http.hpp"

#include <boost/url/url.hpp>

#include "protocol/errors.hpp"
#include "server/core/text.hpp"

namespace daeguk::api {
namespace {

namespace urls = boost::urls;

int status_of(Code code) {
  switch (code) {
    case Code::hello_first:
    case Code::bad_token: return 401;
    case Code::banned:
    case Code::not_a_player: return 403;
    case Code::not_found:
    case Code::no_such_match:
    case Code::no_such_tournament:
    case Code::no_such_player: return 404;
    case Code::method_not_allowed: return 405;
    case Code::nickname_taken:
    case Code::match_full:
    case Code::not_your_turn:
    case Code::stale_turn:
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

// Clients leave bytes such as `|` and UTF-8 unescaped, which the library's parsers of whole URLs would
// refuse.
Expected<Target> Target::parse(std::string_view text) {
  if (!urls::make_pct_string_view(text))
    return Refusal{Code::bad_request, "a % in the address must be followed by two hexadecimal digits"};
  // A proxy may send the whole URL (RFC 9112, section 3.2.2).
  if (text.starts_with("http://") || text.starts_with("https://"))
    text = cut(text.substr(text.find("//") + 2), '/').after.value_or("");
  const auto [path, query] = cut(text, '?');
  Target target;
  // Not by `segments`, which drops a leading "/.": a proxy that guards /metrics would not know that spelling.
  for (const std::string_view segment : split(path, '/'))
    target.path.push_back(urls::pct_string_view(segment).decode());
  urls::url url;
  url.set_encoded_query(query.value_or(""));
  const urls::encoding_opts as_a_form(true);
  for (const auto& [name, value, has_value] : url.encoded_params()) {
    if (has_value || !name.empty())
      target.query.insert_or_assign(name.decode(as_a_form), value.decode(as_a_form));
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
                      {"Access-Control-Allow-Origin", "*"},
                      {"Access-Control-Expose-Headers", "Allow, Content-Disposition, Date, Retry-After"}},
          .body = std::move(body)};
}

Response error_response(const Refusal& refusal) {
  Response response = error_response(refusal.code, protocol::error_body(refusal));
  response.refusal = refusal.code;
  return response;
}

Response error_response(Code code, std::string body) {
  Response response = api_response(std::move(body));
  response.status = status_of(code);
  if (response.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (response.status == 429 || response.status == 503) response.headers.emplace_back("Retry-After", "1");
  return response;
}

Response response_or_error(Expected<Response> response) {
  return response ? std::move(*response) : error_response(response.error());
}

Response method_not_allowed(std::string_view allowed) {
  Response response =
      error_response({Code::method_not_allowed, "this address takes " + std::string(allowed)});
  response.headers.emplace_back("Allow", allowed);
  return response;
}

}  // namespace daeguk::api
