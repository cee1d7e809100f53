// An HTTP connection: reads requests within the limits, and writes what the routes answer.
#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <utility>

#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/core/text.hpp"
#include "server/net/uploads.hpp"
#include "server/net/websocket_session.hpp"

namespace daeguk::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

using Stream = beast::basic_stream<asio::ip::tcp, Executor>;
using Parser = http::request_parser<http::string_body>;

constexpr std::uint32_t most_header_bytes = 16 << 10;
constexpr std::size_t upload_read_bytes = 64 << 10;
constexpr Millis linger_for = std::chrono::seconds(1);
// However small the handshake's limit, a slow phone gets this long to download the page.
constexpr Millis write_within = std::chrono::seconds(60);

struct Manner {
  bool keep_alive = false;
  bool head_only = false;
  unsigned version = 11;
};

// Returns whether it was written.
Async<bool> write_response(Stream& stream, Response response, Manner manner) {
  http::response<http::string_body> message(static_cast<http::status>(response.status), manner.version);
  for (const auto& [name, value] : response.headers) message.set(name, value);
  message.set(http::field::server, "daeguk");
  message.set("X-Content-Type-Options", "nosniff");
  message.keep_alive(manner.keep_alive);
  if (response.status >= 200 && response.status != 204 && response.status != 304) {
    message.content_length(response.body.size());
  }
  if (!manner.head_only) message.body() = std::move(response.body);
  stream.expires_after(write_within);
  const auto [error, size] = co_await http::async_write(stream, message, awaited);
  co_return !error;
}

// Closing with unread input resets the connection, which can take the response with it. So the input is read
// first.
Async<> write_last(Stream& stream, Response response, Manner manner) {
  const bool written = co_await write_response(stream, std::move(response), manner);
  if (!written) co_return;
  beast::error_code error;
  std::ignore = stream.socket().shutdown(Socket::shutdown_send, error);
  stream.expires_after(linger_for);
  for (std::array<char, 4096> unwanted{}; !error;) {
    const auto [failure, size] = co_await stream.async_read_some(asio::buffer(unwanted), awaited);
    error = failure;
  }
}

// What a request's body is allowed.
struct Allowance {
  std::size_t bytes;
  std::string_view setting;
  std::chrono::steady_clock::time_point deadline;
  Quota::Ticket upload;  // Held until the answer is written.
};

// What to tell a client whose request could not be read; nothing if it has gone, or has run out of time.
std::optional<Response> complaint_about(beast::error_code error, const Allowance& allowance) {
  if (error == http::error::body_limit) {
    const std::string why = "a body may have " + std::to_string(allowance.bytes) + " bytes";
    return error_response({Code::too_large, why, allowance.setting});
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    const std::string why = "the headers may have " + std::to_string(most_header_bytes) + " bytes";
    Response response = error_response({Code::too_large, why});
    response.status = 431;
    return response;
  }
  const bool malformed = error.category() == make_error_code(http::error::bad_target).category() &&
                         error != http::error::end_of_stream && error != http::error::partial_message;
  if (malformed) return error_response({Code::bad_request, "not valid HTTP: " + error.message()});
  return std::nullopt;
}

std::string joined(const HttpRequest& request, std::string_view name) {
  std::string values;
  for (auto [field, end] = request.equal_range(name); field != end; ++field)
    values.append(field->value()) += ',';
  return values;
}

class HttpSession {
 public:
  HttpSession(Gate& gate, Arrival arrival)
      : gate_(gate),
        limits_(gate.site.limits),
        arrival_(std::move(arrival)),
        stream_(std::move(arrival_.socket)),
        buffer_(most_header_bytes + limits_.max_message_bytes),
        requests_(hub::request_rate(limits_)) {}

  Async<> run() {
    for (bool open = true; open;) open = co_await exchange();
  }

 private:
  // Reads one request and answers it. Returns whether the connection stays open for another.
  Async<bool> exchange() {
    // The whole request has one time limit, so trickling it gains nothing.
    Allowance allowance{limits_.max_message_bytes, "max-message-bytes",
                        std::chrono::steady_clock::now() + limits_.handshake_timeout};
    Parser parser;
    beast::error_code error = co_await read_header(parser, allowance);
    const std::string client = client_of(parser.get());
    std::optional<Response> complaint;
    if (!error && is_upload(parser.get().method_string(), parser.get().target())) {
      complaint = allow_upload(client, allowance);
    }
    if (!error && !complaint) error = co_await read_body(parser, allowance);
    if (!error && !complaint) co_return co_await serve(parser.get(), client);

    allowance.upload.reset();
    if (error) complaint = complaint_about(error, allowance);
    if (complaint) co_await write_last(stream_, std::move(*complaint), Manner());
    co_return false;
  }

  Async<beast::error_code> read_header(Parser& parser, const Allowance& allowance) {
    parser.header_limit(most_header_bytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());  // It depends on the route.
    stream_.expires_at(allowance.deadline);
    const auto [error, size] = co_await http::async_read_header(stream_, buffer_, parser, awaited);
    co_return error;
  }

  // Widens the allowance, or returns the refusal.
  std::optional<Response> allow_upload(const std::string& client, Allowance& allowance) {
    auto place = gate_.site.uploads.admit(client);
    if (!place) return error_response(place.error());
    allowance = {limits_.max_upload_bytes, "max-upload-bytes",
                 std::chrono::steady_clock::now() + limits_.upload_timeout, std::move(*place)};
    // Beast reads only as much at a time as the buffer already has room for.
    buffer_.reserve(std::min(buffer_.max_size(), upload_read_bytes));
    return std::nullopt;
  }

  Async<beast::error_code> read_body(Parser& parser, const Allowance& allowance) {
    if (parser.is_done()) co_return beast::error_code();
    // The parser has passed the declared length, and from here on counts only chunks.
    if (parser.content_length().value_or(0) > allowance.bytes) co_return http::error::body_limit;
    parser.body_limit(allowance.bytes);
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      const Response go_on{.status = 100};
      const Manner manner{.keep_alive = true};
      co_await write_response(stream_, go_on, manner);
    }
    stream_.expires_at(allowance.deadline);
    const auto [error, size] = co_await http::async_read(stream_, buffer_, parser, awaited);
    co_return error;
  }

  std::string client_of(const HttpRequest& request) const {
    return gate_.proxies.client(arrival_.peer, joined(request, "X-Forwarded-For")).client_key();
  }

  Async<bool> serve(HttpRequest& request, const std::string& client) {
    const bool proxied = !arrival_.for_address;
    auto place = proxied ? gate_.admit(client) : arrival_.for_address;
    if (place && beast::websocket::is_upgrade(request) && cut(request.target(), '?').before == "/ws") {
      Arrival upgraded{stream_.release_socket(), arrival_.peer, arrival_.in_all, std::move(*place)};
      const Executor executor = upgraded.socket.get_executor();
      spawn(executor,
            serve_websocket(gate_.site, std::move(upgraded), std::make_unique<HttpRequest>(request), client));
      co_return false;
    }

    const Manner manner{request.keep_alive(), request.method() == http::verb::head, request.version()};
    Response response;
    if (!place) {
      response = error_response(place.error());
    } else if (!proxied && !requests_.take(gate_.site.world.now().tick)) {
      // A proxy's connection carries many clients' requests, so it has no rate of its own.
      response = error_response(hub::too_many_requests(limits_));
    } else {
      response = co_await answer(request, client);
    }
    if (manner.keep_alive) co_return co_await write_response(stream_, std::move(response), manner);
    co_await write_last(stream_, std::move(response), manner);
    co_return false;
  }

  Async<Response> answer(HttpRequest& request, const std::string& client) {
    const Request plain{
        .method = request.method() == http::verb::head ? "GET" : std::string(request.method_string()),
        .target = std::string(request.target()),
        .body = std::move(request.body()),
        .accept_encoding = joined(request, "Accept-Encoding"),
        .if_none_match = joined(request, "If-None-Match"),
        .client = client};
    std::optional<Response> response;
    Timer answered(stream_.get_executor(), Timer::time_point::max());
    route(gate_.site, plain, [&](Response ready) {
      response = std::move(ready);
      answered.cancel();
    });
    if (!response) co_await answered.async_wait(awaited);
    co_return std::move(*response);
  }

  Gate& gate_;
  const Limits& limits_;
  Arrival arrival_;
  Stream stream_;
  beast::flat_buffer buffer_;
  Rate requests_;
};

}  // namespace

Async<> serve_http(Gate& gate, Arrival arrival) {
  HttpSession session(gate, std::move(arrival));
  co_await session.run();
}

Async<> turn_away(Arrival arrival, Refusal refusal) {
  Stream stream(std::move(arrival.socket));
  co_await write_last(stream, error_response(refusal), Manner());
}

}  // namespace daeguk::net
