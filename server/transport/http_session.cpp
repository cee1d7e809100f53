// An HTTP connection: reads requests within the limits, and writes what the routes answer.
#include <algorithm>
#include <array>
#include <cctype>
#include <limits>
#include <memory>
#include <utility>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/api/uploads.hpp"
#include "server/core/text.hpp"
#include "server/session/connection_limits.hpp"
#include "server/transport/http_writer.hpp"
#include "server/transport/ws_session.hpp"

namespace daeguk::transport {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

using Parser = http::request_parser<http::string_body>;

constexpr std::uint32_t most_header_bytes = 16 << 10;
constexpr std::size_t upload_read_bytes = 64 << 10;
constexpr std::size_t first_read_bytes = 512;
// How often a request that waits for its answer looks whether that is still wanted.
constexpr Millis poll_interval{100};
constexpr Millis long_poll_interval{1000};

// What a request's body is allowed.
struct BodyLimits {
  std::size_t bytes;
  std::string_view setting;
  std::chrono::steady_clock::time_point deadline;
  Quota::Ticket upload;                   // Held until the answer is written.
  std::shared_ptr<api::RecordPage> page;  // Takes an upload's body.
};

// A request that has been read. It is all that a long poll holds while it waits, so the parser is not in it.
struct Exchange {
  api::Request request;
  ResponseOptions options;
  std::optional<api::Response> response;
  std::stop_source cancelled;
  std::array<Quota::Ticket, 3> tickets;  // Held until the answer is written.
};

// What to tell a client whose request could not be read; nothing if it has gone, or has run out of time.
std::optional<api::Response> error_for(beast::error_code error, const BodyLimits& body_limits) {
  if (error == http::error::body_limit) {
    const std::string why = "a body may have " + std::to_string(body_limits.bytes) + " bytes";
    return api::error_response({Code::too_large, why, body_limits.setting});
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

std::string bearer_of(const HttpRequest& request) {
  const Cut parts = cut(trimmed(request[http::field::authorization]), ' ');
  return std::string(beast::iequals(parts.before, "Bearer") ? trimmed(parts.after.value_or("")) : "");
}

class HttpSession {
 public:
  HttpSession(ListenerState& state, AcceptedConnection accepted)
      : state_(state),
        limits_(state.context.limits),
        accepted_(std::move(accepted)),
        writer_(state, accepted_),
        buffer_(most_header_bytes + limits_.max_message_bytes),
        requests_(session::request_rate(limits_)) {}

  Async<> run() {
    writer_.expire_at(std::chrono::steady_clock::now() + limits_.handshake_timeout);
    for (bool open = co_await writer_.stream().handshake(); open;) {
      std::unique_ptr<Exchange> exchange = co_await read_request();
      if (!exchange) break;
      if (!exchange->response) co_await answer(*exchange);
      open = co_await write(std::move(exchange));
      if (open) open = co_await await_next_request();
    }
  }

 private:
  // An idle connection has a time limit of its own, so that a request that begins late still has all of its.
  Async<bool> await_next_request() {
    if (buffer_.size() > 0) co_return true;
    writer_.expire_at(std::chrono::steady_clock::now() + limits_.handshake_timeout);
    const auto [error, size] =
        co_await writer_.stream().async_read_some(buffer_.prepare(first_read_bytes), awaited);
    buffer_.commit(size);
    co_return !error;
  }

  // Null if the connection has ended, or has become a WebSocket.
  Async<std::unique_ptr<Exchange>> read_request() {
    // The whole request has one time limit, so trickling it gains nothing.
    BodyLimits body_limits{limits_.max_message_bytes, "max-message-bytes",
                           std::chrono::steady_clock::now() + limits_.handshake_timeout};
    Parser parser;
    beast::error_code error = co_await read_header(parser, body_limits);
    if (const auto inner = state_.context.files.site().without_base(parser.get().target()))
      parser.get().target(*inner);
    const std::string& client = writer_.client = client_of(parser.get());
    std::optional<api::Response> rejection;
    if (!error && api::is_upload(parser.get().method_string(), parser.get().target())) {
      rejection = allow_upload(client, parser.get().target(), body_limits);
    }
    if (!error && !rejection) error = co_await read_body(parser, body_limits);
    if (!error && !rejection) co_return admit(parser.get(), client, body_limits);

    body_limits.upload.reset();
    body_limits.page.reset();
    if (error) rejection = error_for(error, body_limits);
    if (rejection) co_await writer_.write_last(std::move(*rejection), ResponseOptions());
    co_return nullptr;
  }

  Async<beast::error_code> read_header(Parser& parser, const BodyLimits& body_limits) {
    parser.header_limit(most_header_bytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());  // It depends on the route.
    writer_.expire_at(body_limits.deadline);
    const auto [error, size] = co_await http::async_read_header(writer_.stream(), buffer_, parser, awaited);
    co_return error;
  }

  // Widens the allowance, or returns the refusal.
  std::optional<api::Response> allow_upload(const std::string& client, std::string_view target,
                                            BodyLimits& body_limits) {
    auto ticket = state_.context.uploads.admit(client);
    if (!ticket) return api::error_response(ticket.error());
    body_limits = {limits_.max_upload_bytes, "max-upload-bytes",
                   std::chrono::steady_clock::now() + limits_.upload_timeout, std::move(*ticket),
                   api::begin_upload(target)};
    // Beast reads only as much at a time as the buffer already has room for.
    buffer_.reserve(std::min(buffer_.max_size(), upload_read_bytes));
    return std::nullopt;
  }

  Async<beast::error_code> read_body(Parser& parser, const BodyLimits& body_limits) {
    if (parser.is_done()) co_return beast::error_code();
    // The parser has passed the declared length, and from here on counts only chunks.
    if (parser.content_length().value_or(0) > body_limits.bytes) co_return http::error::body_limit;
    parser.body_limit(body_limits.bytes);
    // An HTTP/1.0 client would take it for the answer (RFC 9110, section 10.1.1).
    if (parser.get().version() > 10 && beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      const api::Response go_on{.status = 100};
      const ResponseOptions options{.keep_alive = true};
      co_await writer_.write(go_on, options);
    }
    writer_.expire_at(body_limits.deadline);
    if (body_limits.upload) co_return co_await read_upload(parser, body_limits);
    const auto [error, size] = co_await http::async_read(writer_.stream(), buffer_, parser, awaited);
    co_return error;
  }

  // Hands the body on a piece at a time. The time that the server takes over them is not the client's.
  Async<beast::error_code> read_upload(Parser& parser, const BodyLimits& body_limits) {
    parser.eager(true);
    std::string piece;
    for (auto deadline = body_limits.deadline; !parser.is_done();) {
      const auto [error, size] = co_await http::async_read_some(writer_.stream(), buffer_, parser, awaited);
      if (error) co_return error;
      if (body_limits.page) piece += parser.get().body();
      std::string().swap(parser.get().body());  // Beast has reserved room for all of it.
      if (piece.empty() || (piece.size() < upload_read_bytes && !parser.is_done())) continue;
      const auto left = deadline - std::chrono::steady_clock::now();
      writer_.expire_at(HttpWriter::Deadline::max());
      SteadyTimer fed(writer_.stream().get_executor(), SteadyTimer::time_point::max());
      state_.context.uploads.feed(body_limits.page, std::exchange(piece, {}), [&fed] { fed.cancel(); });
      co_await fed.async_wait(awaited);
      deadline = std::chrono::steady_clock::now() + left;
      writer_.expire_at(deadline);
    }
    co_return beast::error_code();
  }

  std::string client_of(const HttpRequest& request) const {
    if (state_.context.is_api_key(bearer_of(request))) return std::string(key_client);
    return state_.proxies.client(accepted_.peer, joined(request, "X-Forwarded-For")).client_key();
  }

  // One that is refused has its response already.
  std::unique_ptr<Exchange> admit(HttpRequest& request, const std::string& client, const BodyLimits& body) {
    const bool proxied = !accepted_.address_ticket;
    auto ticket = proxied && client != key_client ? state_.admit(client) : accepted_.address_ticket;
    if (state_.closing) ticket = Refusal{Code::unavailable, "the server is stopping"};
    if (ticket && beast::websocket::is_upgrade(request) && cut(request.target(), '?').before == "/ws") {
      if (!has_websocket_key(request)) {
        ticket = Refusal{Code::bad_request, "Sec-WebSocket-Key must be 16 bytes in base64"};
      } else if (auto refusal = state_.gateway.refuse_connections()) {
        ticket = std::move(*refusal);
      } else {
        serve_websocket(state_,
                        {accepted_.stream, accepted_.peer, accepted_.total_ticket, std::move(*ticket)},
                        request, client);
        return nullptr;
      }
    }
    auto exchange = std::make_unique<Exchange>();
    exchange->tickets = {ticket ? *ticket : nullptr, body.upload, state_.requests_in_flight.take({})};
    exchange->options = {request.keep_alive() && !state_.closing, request.method() == http::verb::head,
                         request.version()};
    exchange->request = {.method = exchange->options.head_only ? "GET" : std::string(request.method_string()),
                         .target = std::string(request.target()),
                         .body = std::move(request.body()),
                         .accept_encoding = joined(request, "Accept-Encoding"),
                         .if_none_match = joined(request, "If-None-Match"),
                         .client = client,
                         .cancelled = exchange->cancelled.get_token(),
                         .upload = body.page,
                         .bearer = bearer_of(request),
                         .origin = origin_of(request)};
    if (const auto refusal = ticket ? refuse_rate(client, proxied) : ticket.error())
      exchange->response = api::error_response(*refusal);
    return exchange;
  }

  // A proxy's connection carries many clients' requests, so it has no rate of its own.
  std::optional<Refusal> refuse_rate(const std::string& client, bool proxied) {
    const Tick now = state_.context.runtime.now().tick;
    if (client != key_client)
      return proxied || requests_.take(now) ? std::nullopt
                                            : std::optional(session::too_many_requests(limits_));
    if (state_.key_requests.take(now)) return std::nullopt;
    return Refusal{
        Code::rate_limited,
        "the key may send " + std::to_string(limits_.key_requests_per_second) + " requests a second",
        "key-requests-per-second"};
  }

  // It goes only into the response to this same client, so a false header misleads nobody else.
  std::string origin_of(const HttpRequest& request) const {
    const bool secure = writer_.stream().is_encrypted() || request["X-Forwarded-Proto"].starts_with("https");
    return (secure ? "https://" : "http://") + std::string(request[http::field::host]);
  }

  Async<> answer(Exchange& exchange) {
    const bool long_poll = api::is_long_poll(exchange.request.target);
    if (long_poll) buffer_.shrink_to_fit();
    SteadyTimer answered(writer_.stream().get_executor());
    writer_.expire_at(HttpWriter::Deadline::max());  // The wait is now the server's.
    state_.scheduler.run(exchange.request.client, [&] {
      api::route(state_.context, exchange.request, [&](api::Response ready) {
        exchange.response = std::move(ready);
        answered.cancel();
      });
    });
    while (!exchange.response) {
      answered.expires_after(long_poll ? long_poll_interval : poll_interval);
      co_await answered.async_wait(awaited);
      const bool stopping = long_poll ? state_.closing : state_.out_of_time;
      if (!exchange.response && (stopping || writer_.stream().peer_has_left()))
        exchange.cancelled.request_stop();
    }
  }

  // Returns whether the connection stays open for another request.
  Async<bool> write(std::unique_ptr<Exchange> exchange) {
    if (exchange->options.keep_alive)
      co_return co_await writer_.write(std::move(*exchange->response), exchange->options);
    co_await writer_.write_last(std::move(*exchange->response), exchange->options);
    co_return false;
  }

  ListenerState& state_;
  const Limits& limits_;
  AcceptedConnection accepted_;
  HttpWriter writer_;
  beast::flat_buffer buffer_;
  TokenBucket requests_;
};

}  // namespace

Async<> serve_http(ListenerState& state, AcceptedConnection accepted) {
  HttpSession session(state, std::move(accepted));
  co_await session.run();
}

Async<> reject_http(ListenerState& state, AcceptedConnection accepted, Refusal refusal) {
  HttpWriter writer(state, accepted);
  writer.expire_at(std::chrono::steady_clock::now() + state.context.limits.handshake_timeout);
  if (const bool ready = co_await writer.stream().handshake(); ready)
    co_await writer.write_last(api::error_response(refusal), ResponseOptions());
}

}  // namespace daeguk::transport
