#include "server/transport/http_writer.hpp"

#include <array>
#include <ctime>
#include <sstream>

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/write.hpp>

namespace daeguk::transport {
namespace {

constexpr Millis linger_for = std::chrono::seconds(1);
// However small the handshake's limit, a slow phone gets this long to download the page.
constexpr Millis write_within = std::chrono::seconds(60);

// As in "Sun, 06 Nov 1994 08:49:37 GMT". The process keeps the C locale.
std::string http_date() {
  const std::time_t now = std::time(nullptr);
  std::tm utc{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%a, %d %b %Y %T GMT", gmtime_r(&now, &utc))};
}

std::string head_of(const api::Response& response, ResponseOptions options) {
  namespace http = boost::beast::http;
  http::response<http::empty_body> message(static_cast<http::status>(response.status), options.version);
  for (const auto& [name, value] : response.headers) message.set(name, value);
  message.set(http::field::server, "daeguk");
  message.set(http::field::date, http_date());
  message.set("X-Content-Type-Options", "nosniff");
  message.keep_alive(options.keep_alive);
  if (response.more) {
    message.chunked(options.takes_chunks());
  } else if (response.status >= 200 && response.status != 204 && response.status != 304) {
    message.content_length(response.body.size());
  }
  std::ostringstream head;
  head << message.base();
  return std::move(head).str();
}

// RFC 9112, section 7.1. An empty chunk ends the body.
std::string as_chunk(const std::string& piece) {
  std::ostringstream chunk;
  chunk << std::hex << piece.size() << "\r\n" << piece << "\r\n";
  return std::move(chunk).str();
}

}  // namespace

void HttpWriter::expire_at(Deadline deadline) {
  expiring_ = std::make_shared<BufferedStream*>(stream_.get());
  timer_.expires_at(deadline);
  timer_.async_wait([expiring = std::weak_ptr(expiring_)](boost::system::error_code /*cancelled*/) {
    if (const auto stream = expiring.lock()) (*stream)->close();
  });
}

Async<bool> HttpWriter::write(api::Response response, ResponseOptions options) {
  if (response.refusal) metrics_.refused(client, *response.refusal);
  if (response.more && !options.head_only) co_return co_await write_streamed(std::move(response), options);
  stream_->send(head_of(response, options), options.head_only ? std::string_view() : response.body);
  response = api::Response();
  expire_at(std::chrono::steady_clock::now() + write_within);
  co_return co_await stream_->flushed();
}

// Without chunks, only the end of the connection can end the body.
Async<bool> HttpWriter::write_streamed(api::Response response, ResponseOptions options) {
  options.keep_alive = options.keep_alive && options.takes_chunks();
  stream_->send(head_of(response, options));
  std::optional<Expected<std::optional<std::string>>> piece(std::optional(std::move(response.body)));
  SteadyTimer ready(stream_->get_executor(), SteadyTimer::time_point::max());
  while (*piece && **piece) {
    if (const std::string& bytes = ***piece; !bytes.empty())
      stream_->send(options.takes_chunks() ? as_chunk(bytes) : bytes);
    expire_at(std::chrono::steady_clock::now() + write_within);
    if (const bool written = co_await stream_->flushed(); !written) co_return false;
    piece.reset();
    response.more([&](Expected<std::optional<std::string>> next) {
      piece.emplace(std::move(next));
      ready.cancel();
    });
    if (!piece) co_await ready.async_wait(awaited);
  }
  if (*piece && options.takes_chunks()) stream_->send(as_chunk({}));
  const bool written = co_await stream_->flushed();
  co_return written && *piece&& options.keep_alive;
}

Async<> HttpWriter::write_last(api::Response response, ResponseOptions options) {
  co_await write(std::move(response), options);
  co_await finish();
}

Async<> HttpWriter::finish() {
  expire_at(std::chrono::steady_clock::now() + linger_for);
  co_await stream_->finish();
}

}  // namespace daeguk::transport
