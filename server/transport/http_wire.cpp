#include "server/transport/http_wire.hpp"

#include <sstream>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/write.hpp>

namespace daeguk::transport {
namespace {

constexpr Millis linger_for = std::chrono::seconds(1);
// However small the handshake's limit, a slow phone gets this long to download the page.
constexpr Millis write_within = std::chrono::seconds(60);

std::string head_of(const api::Response& response, Manner manner) {
  namespace http = boost::beast::http;
  http::response<http::empty_body> message(static_cast<http::status>(response.status), manner.version);
  for (const auto& [name, value] : response.headers) message.set(name, value);
  message.set(http::field::server, "daeguk");
  message.set("X-Content-Type-Options", "nosniff");
  message.keep_alive(manner.keep_alive);
  if (response.status >= 200 && response.status != 204 && response.status != 304) {
    message.content_length(response.body.size());
  }
  std::ostringstream head;
  head << message.base();
  return std::move(head).str();
}

}  // namespace

void HttpWire::expire_at(Deadline deadline) {
  doomed_ = std::make_shared<Wire*>(wire_.get());
  timer_.expires_at(deadline);
  timer_.async_wait([doomed = std::weak_ptr(doomed_)](boost::system::error_code /*cancelled*/) {
    if (const auto wire = doomed.lock()) (*wire)->close();
  });
}

Async<bool> HttpWire::write(api::Response response, Manner manner) {
  if (response.refusal) monitor_.refused(client, *response.refusal);
  wire_->send(head_of(response, manner), manner.head_only ? std::string_view() : response.body);
  response = api::Response();
  expire_at(std::chrono::steady_clock::now() + write_within);
  co_return co_await wire_->flushed();
}

Async<> HttpWire::write_last(api::Response response, Manner manner) {
  co_await write(std::move(response), manner);
  co_await finish();
}

Async<> HttpWire::finish() {
  expire_at(std::chrono::steady_clock::now() + linger_for);
  co_await wire_->finish();
}

}  // namespace daeguk::transport
