// An HTTP connection: reads requests within the limits, and writes what the routes answer.
#include <algorithm>
#include <cctype>
#include <limits>
#include <memory>
#include <utility>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/api/uploads.hpp"
#include "server/core/text.hpp"
#include "server/store/cluster.hpp"
#include "server/transport/http_wire.hpp"
#include "server/transport/websocket_session.hpp"

namespace daeguk::transport {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

using Parser = http::request_parser<http::string_body>;

constexpr std::uint32_t most_header_bytes = 16 << 10;
constexpr std::size_t upload_read_bytes = 64 << 10;
// How often a request that waits for its answer looks whether that is still wanted.
constexpr Millis look_up_every{100};

// What a request's body is allowed.
struct Allowance {
  std::size_t bytes;
  std::string_view setting;
  std::chrono::steady_clock::time_point deadline;
  Quota::Ticket upload;  // Held until the answer is written.
};

// What to tell a client whose request could not be read; nothing if it has gone, or has run out of time.
std::optional<api::Response> complaint_about(beast::error_code error, const Allowance& allowance) {
  if (error == http::error::body_limit) {
    const std::string why = "a body may have " + std::to_string(allowance.bytes) + " bytes";
    return api::error_response({Code::too_large, why, allowance.setting});
  }
  if (error == http::error::header_limit || error == http::error::buffer_overflow) {
    const std::string why = "the headers may have " + std::to_string(most_header_bytes) + " bytes";
    api::Response response = api::error_response({Code::too_large, why});
    response.status = 431;
    return response;
  }
  const bool malformed = error.category() == make_error_code(http::error::bad_target).category() &&
                         error != http::error::end_of_stream && error != http::error::partial_message;
  if (malformed) return api::error_response({Code::bad_request, "not valid HTTP: " + error.message()});
  return std::nullopt;
}

std::string joined(const HttpRequest& request, std::string_view name) {
  std::string values;
  for (auto [field, end] = request.equal_range(name); field != end; ++field)
    values.append(field->value()) += ',';
  return values;
}

// Beast looks only at the length (RFC 6455, section 4.2.1).
bool has_websocket_key(const HttpRequest& request) {
  constexpr std::size_t digits = 22;
  const std::string_view key = request[http::field::sec_websocket_key];
  const auto is_digit = [](unsigned char c) { return std::isalnum(c) != 0 || c == '+' || c == '/'; };
  return key.size() == digits + 2 && key.ends_with("==") &&
         std::ranges::all_of(key.substr(0, digits), is_digit);
}

class HttpSession {
 public:
  HttpSession(Gate& gate, Arrival arrival)
      : gate_(gate),
        limits_(gate.site.limits),
        arrival_(std::move(arrival)),
        wire_(gate, arrival_),
        buffer_(most_header_bytes + limits_.max_message_bytes),
        requests_(hub::request_rate(limits_)) {}

  Async<> run() {
    wire_.expire_at(std::chrono::steady_clock::now() + limits_.handshake_timeout);
    for (bool open = co_await (*wire_).handshake(); open;) open = co_await exchange();
  }

 private:
  // Reads one request and answers it. Returns whether the connection stays open for another.
  Async<bool> exchange() {
    // The whole request has one time limit, so trickling it gains nothing.
    Allowance allowance{limits_.max_message_bytes, "max-message-bytes",
                        std::chrono::steady_clock::now() + limits_.handshake_timeout};
    Parser parser;
    beast::error_code error = co_await read_header(parser, allowance);
    const std::string& client = wire_.client = client_of(parser.get());
    std::optional<api::Response> complaint;
    if (!error && api::is_upload(parser.get().method_string(), parser.get().target())) {
      complaint = allow_upload(client, allowance);
    }
    if (!error && !complaint) error = co_await read_body(parser, allowance);
    if (!error && !complaint) co_return co_await serve(parser.get(), client);

    allowance.upload.reset();
    if (error) complaint = complaint_about(error, allowance);
    if (complaint) co_await wire_.write_last(std::move(*complaint), Manner());
    co_return false;
  }

  Async<beast::error_code> read_header(Parser& parser, const Allowance& allowance) {
    parser.header_limit(most_header_bytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());  // It depends on the route.
    wire_.expire_at(allowance.deadline);
    const auto [error, size] = co_await http::async_read_header(*wire_, buffer_, parser, awaited);
    co_return error;
  }

  // Widens the allowance, or returns the refusal.
  std::optional<api::Response> allow_upload(const std::string& client, Allowance& allowance) {
    auto place = gate_.site.uploads.admit(client);
    if (!place) return api::error_response(place.error());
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
      const api::Response go_on{.status = 100};
      const Manner manner{.keep_alive = true};
      co_await wire_.write(go_on, manner);
    }
    wire_.expire_at(allowance.deadline);
    const auto [error, size] = co_await http::async_read(*wire_, buffer_, parser, awaited);
    co_return error;
  }

  std::string client_of(const HttpRequest& request) const {
    return gate_.proxies.client(arrival_.peer, joined(request, "X-Forwarded-For")).client_key();
  }

  Async<bool> serve(HttpRequest& request, const std::string& client) {
    const bool proxied = !arrival_.for_address;
    auto place = proxied ? gate_.admit(client) : arrival_.for_address;
    if (gate_.closing) place = Refusal{Code::unavailable, "the server is stopping"};
    if (place && beast::websocket::is_upgrade(request) && cut(request.target(), '?').before == "/ws") {
      if (!has_websocket_key(request)) {
        place = Refusal{Code::bad_request, "Sec-WebSocket-Key must be 16 bytes in base64"};
      } else if (gate_.site.hub.stranded()) {
        place = store::out_of_touch();
      } else {
        serve_websocket(gate_, {arrival_.wire, arrival_.peer, arrival_.in_all, std::move(*place)}, request,
                        client);
        co_return false;
      }
    }
    const Quota::Ticket under_way = gate_.exchanges.take({});
    const Manner manner{request.keep_alive() && !gate_.closing, request.method() == http::verb::head,
                        request.version()};
    api::Response response;
    if (!place) {
      response = api::error_response(place.error());
    } else if (!proxied && !requests_.take(gate_.site.world.now().tick)) {
      // A proxy's connection carries many clients' requests, so it has no rate of its own.
      response = api::error_response(hub::too_many_requests(limits_));
    } else {
      response = co_await answer(request, client);
    }
    if (manner.keep_alive) co_return co_await wire_.write(std::move(response), manner);
    co_await wire_.write_last(std::move(response), manner);
    co_return false;
  }

  Async<api::Response> answer(HttpRequest& request, const std::string& client) {
    std::stop_source unwanted;
    const api::Request plain{
        .method = request.method() == http::verb::head ? "GET" : std::string(request.method_string()),
        .target = std::string(request.target()),
        .body = std::move(request.body()),
        .accept_encoding = joined(request, "Accept-Encoding"),
        .if_none_match = joined(request, "If-None-Match"),
        .client = client,
        .unwanted = unwanted.get_token()};
    std::optional<api::Response> response;
    Timer answered((*wire_).get_executor());
    wire_.expire_at(HttpWire::Deadline::max());  // The wait is now the server's.
    api::route(gate_.site, plain, [&](api::Response ready) {
      response = std::move(ready);
      answered.cancel();
    });
    while (!response) {
      answered.expires_after(look_up_every);
      co_await answered.async_wait(awaited);
      if (!response && (gate_.out_of_time || (*wire_).peer_has_left())) unwanted.request_stop();
    }
    co_return std::move(*response);
  }

  Gate& gate_;
  const Limits& limits_;
  Arrival arrival_;
  HttpWire wire_;
  beast::flat_buffer buffer_;
  Rate requests_;
};

}  // namespace

Async<> serve_http(Gate& gate, Arrival arrival) {
  HttpSession session(gate, std::move(arrival));
  co_await session.run();
}

Async<> turn_away(Gate& gate, Arrival arrival, Refusal refusal) {
  HttpWire wire(gate, arrival);
  wire.expire_at(std::chrono::steady_clock::now() + gate.site.limits.handshake_timeout);
  if (const bool ready = co_await (*wire).handshake(); ready)
    co_await wire.write_last(api::error_response(refusal), Manner());
}

}  // namespace daeguk::transport
