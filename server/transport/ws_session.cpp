// Beast does the handshakes and all the reading. Outgoing messages go straight onto the stream, where
// several can share a write. The session uses callbacks, since a coroutine's frames would be a third of what
// an idle connection costs.
#include "server/transport/ws_session.hpp"

#include <array>
#include <bit>
#include <utility>

#include <boost/beast/websocket/stream.hpp>

#include "server/session/client.hpp"
#include "server/transport/http_writer.hpp"

namespace daeguk::transport {

// Beast finds this by its argument, once the closing handshake is over.
template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, BufferedStream& stream, Handler&& handler) {
  asio::co_spawn(stream.get_executor(), stream.finish(),
                 [handler = std::forward<Handler>(handler)](const std::exception_ptr& fault) mutable {
                   if (fault) std::rethrow_exception(fault);
                   std::move(handler)(boost::system::error_code());
                 });
}

namespace {

namespace websocket = boost::beast::websocket;
using ErrorCode = boost::system::error_code;

// Refusing a long message still takes parsing it, so a flood is read at this many bytes a millisecond.
constexpr std::size_t flood_bytes_a_millisecond = 4096;

// The header of a whole, unmasked text frame (RFC 6455, section 5.2). It fits in the string itself.
std::string text_frame_header(std::size_t size) {
  constexpr char two_bytes_follow = 126;
  constexpr char eight_bytes_follow = 127;
  if (size < two_bytes_follow) return {'\x81', static_cast<char>(size)};
  const int length_bytes = size > UINT16_MAX ? 8 : 2;
  std::string header{'\x81', length_bytes == 2 ? two_bytes_follow : eight_bytes_follow};
  for (int byte = length_bytes - 1; byte >= 0; --byte) header += static_cast<char>(size >> (8 * byte));
  return header;
}

// The same for a ping, whose payload has at most 125 bytes.
std::string ping_frame_header(std::size_t size) { return {'\x89', static_cast<char>(size)}; }

// Beast checks all the rest of UTF-8, but not this when a message's last fragment is empty.
bool ends_inside_character(std::string_view text) {
  for (int back = 1; back <= 3 && std::cmp_less_equal(back, text.size()); ++back) {
    const int leading_ones = std::countl_one(static_cast<unsigned char>(text[text.size() - back]));
    if (leading_ones != 1) return leading_ones > back;
  }
  return false;
}

Async<> close_gracefully(ListenerState& state, AcceptedConnection accepted) {
  HttpWriter writer(state, accepted);
  co_await writer.finish();
}

class BeastWsSession final : public session::Peer,
                             public WsSession,
                             public BufferedStream::Listener,
                             public std::enable_shared_from_this<BeastWsSession> {
 public:
  BeastWsSession(ListenerState& state, AcceptedConnection accepted)
      : state_(state), accepted_(std::move(accepted)), socket_(*accepted_.stream) {
    // Beast's idle timeout would hold a timer for each connection, and set it again for each message.
    socket_.set_option(websocket::stream_base::timeout{.handshake_timeout = limits().handshake_timeout,
                                                       .idle_timeout = websocket::stream_base::none(),
                                                       .keep_alive_pings = false});
    socket_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::server, "daeguk");
    }));
    // Beast would close on a long message without a word. `on_read` counts the bytes itself, and says why.
    socket_.read_message_max(0);
    socket_.control_callback([this](websocket::frame_type type, boost::beast::string_view payload) {
      if (type == websocket::frame_type::pong && client_)
        state_.gateway.receive_pong(client_, {payload.data(), payload.size()});
    });
  }

  void start(const HttpRequest& upgrade, std::string address) {
    socket_.async_accept(upgrade, [self = shared_from_this(), address = std::move(address)](ErrorCode error) {
      error ? self->reject_handshake() : self->open(address);
    });
  }

  void send(session::Frame frame) override {
    if (!socket_.is_open() || leaving_) return;
    // A ping shares the write of a reply or of a player's event, so idle connections and crowds cost no more.
    // It goes first, so that its pong is back before the move that answers the event.
    if (std::exchange(urgent_, false)) {
      if (const auto payload = state_.gateway.start_ping(client_)) ping(*payload);
    }
    stream().send(text_frame_header(frame->size()), *frame);
  }
  void expedite() override {
    urgent_ = true;
    stream().expedite();
  }
  std::size_t unsent() const override { return accepted_.stream->unsent(); }
  void on_drained() override { state_.gateway.drained(client_); }
  bool awaits_reply() const override { return client_ && gateway::Gateway::owes_reply(client_); }

  void heartbeat() override {
    silent_checks_ = stream().take_activity() ? 0 : silent_checks_ + 1;
    if (silent_checks_ == checks_before_ping && socket_.is_open() && !leaving_)
      ping(state_.gateway.start_ping(client_).value_or(""));
    if (silent_checks_ == 2 * checks_before_ping) stream().close();
  }

  void close_going_away() override {
    send(session::frame_of(R"({"type":"stopping"})"));
    close({websocket::close_code::going_away, "the server is stopping"});
  }

 private:
  const Limits& limits() const { return state_.context.limits; }
  BufferedStream& stream() const { return *accepted_.stream; }

  void ping(std::string_view payload) const { stream().send(ping_frame_header(payload.size()), payload); }

  // Beast has answered a bad handshake, and that answer is yet to be written.
  void reject_handshake() { spawn(stream().get_executor(), close_gracefully(state_, accepted_)); }

  void open(const std::string& address) {
    client_ = state_.gateway.connect(*this, address);
    place_ = state_.sessions.insert(state_.sessions.end(), this);
    stream().attach(this, limits().max_unsent_bytes);
    read();
    if (state_.closing || state_.gateway.refuse_connections()) close_going_away();
  }

  void read() {
    socket_.async_read_some(
        asio::buffer(chunk_), [self = shared_from_this()](ErrorCode error, std::size_t size) {
          error || !self->stream().is_open() ? self->end() : self->on_read({self->chunk_.data(), size});
        });
  }

  void on_read(std::string_view text) {
    const std::size_t most = limits().max_message_bytes;
    if (!leaving_ && message_.size() + text.size() > most) {
      const std::string why = "a message may have " + std::to_string(most) + " bytes";
      refuse({Code::too_large, why, "max-message-bytes"});
      close({websocket::close_code::too_big, why});
    }
    if (leaving_) {
      message_.clear();
    } else if (socket_.is_message_done()) {
      // `text` stays good, since nothing more is read until then.
      state_.scheduler.run(client_->address, [self = shared_from_this(), text] { self->on_message(text); });
      return;
    } else {
      message_ += text;
    }
    read();
  }

  void on_message(std::string_view last_chunk) {
    std::string whole = std::exchange(message_, {});
    const Millis penalty = deliver(whole.empty() ? last_chunk : whole.append(last_chunk));
    if (penalty == Millis{}) {
      read();
      return;
    }
    const auto timer = std::make_shared<SteadyTimer>(stream().get_executor(), penalty);
    timer->async_wait([self = shared_from_this(), timer](ErrorCode /*never_cancelled*/) { self->read(); });
  }

  // Returns how long to wait before the next message.
  Millis deliver(std::string_view text) {
    expedite();
    if (!socket_.got_text()) {
      refuse({Code::bad_request, "send JSON in text frames, not binary ones"});
    } else if (ends_inside_character(text)) {
      close(websocket::close_code::bad_payload);
    } else if (!state_.closing && !state_.gateway.receive(client_, text)) {
      return Millis(text.size() / flood_bytes_a_millisecond);
    }
    return {};
  }

  void refuse(const Refusal& refusal) const { gateway::Gateway::refuse_unread(client_, refusal); }

  // Begins the closing handshake. The reader goes on, and meets its end.
  void close(const websocket::close_reason& reason) {
    if (std::exchange(leaving_, true) || !socket_.is_open()) return;
    socket_.async_close(reason,
                        [self = shared_from_this()](ErrorCode /*either_way*/) { self->stream().close(); });
  }

  void end() {
    leaving_ = true;
    stream().close();
    stream().attach(nullptr, 0);
    state_.sessions.erase(place_);
    state_.gateway.disconnect(std::exchange(client_, nullptr));
  }

  ListenerState& state_;
  AcceptedConnection accepted_;
  // Compression is compiled out: it would cost 184 KiB a connection, for messages of a few hundred bytes.
  websocket::stream<BufferedStream&, false> socket_;
  gateway::ClientHandle client_;
  std::list<WsSession*>::iterator place_;
  std::array<char, 96> chunk_{};  // Holds a move whole.
  std::string message_;           // The earlier chunks of a message that it does not.
  int silent_checks_ = 0;
  bool urgent_ = false;  // The next message is.
  bool leaving_ = false;
};

}  // namespace

void serve_websocket(ListenerState& state, AcceptedConnection accepted, const HttpRequest& upgrade,
                     std::string client) {
  std::make_shared<BeastWsSession>(state, std::move(accepted))->start(upgrade, std::move(client));
}

}  // namespace daeguk::transport
