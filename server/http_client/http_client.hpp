// Blocking HTTP and HTTPS requests, by libcurl.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "server/core/time.hpp"
#include "shared-rules/result.hpp"

namespace daeguk::http_client {

struct Request {
  std::string url;
  std::vector<std::string> headers;
  std::optional<std::string> body;  // It is a POST if there is one.
  Millis timeout;
};

struct Response {
  long status = 0;
  std::string body;
};

struct Failure {
  std::string why;  // It holds no part of the URL, which may have a secret in it.
};

// For one thread at a time. It keeps its connection for the next request, and follows no redirect.
class Client {
 public:
  Client();

  Result<Response, Failure> send(const Request& request, const std::stop_token& stop);

 private:
  std::unique_ptr<void, void (*)(void*)> handle_;
};

bool is_http_url(const std::string& text);

}  // namespace daeguk::http_client
