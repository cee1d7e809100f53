// HTTP requests and responses as plain values, so that routes are written and tested without Beast.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/core/refusal.hpp"

namespace daeguk::api {

class RecordPage;

struct Request {
  std::string method;  // HEAD arrives as GET, and the session drops the body.
  std::string target;
  std::string body;
  std::string accept_encoding;
  std::string if_none_match;
  std::string client;                  // See Address::client_key.
  std::stop_token cancelled;           // Stopped when the client has left, or the server can wait no longer.
  std::shared_ptr<RecordPage> upload;  // From `begin_upload`. It has been fed the body, which is not kept.
  std::string bearer;                  // The token of `Authorization`.
  std::string
      origin;  // As the client addressed the server, such as https://example.org. It may be any bytes.
};

struct Response {
  int status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string body;
  std::optional<Code> refusal;  // For the metrics.
  // If set, the body goes on: each call gives the next piece, and none at the end. A refusal cuts it short.
  std::function<void(Done<std::optional<std::string>>)> more;
};

using Respond = std::function<void(Response)>;

// A request's target, percent-decoded. Its parts may be any bytes.
struct Target {
  std::vector<std::string> path;
  std::map<std::string, std::string, std::less<>> query;

  static Expected<Target> parse(std::string_view text);
  // A query's value. An empty one, as a form sends for a blank field, counts as missing.
  std::optional<std::string_view> find(std::string_view name) const;
};

// An answer of the API: never cached, and open to pages on any origin.
Response api_response(std::string body, std::string_view type = "application/json");
Response error_response(const Refusal& refusal);
// With the body already written, and already counted in the metrics.
Response error_response(Code code, std::string body);
Response response_or_error(Expected<Response> response);
Response method_not_allowed(std::string_view allowed);

}  // namespace daeguk::api
