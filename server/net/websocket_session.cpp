#include "server/net/websocket_session.hpp"

#include <utility>
#include <vector>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "protocol/errors.hpp"

namespace daeguk::net {
namespace {

namespace websocket = boost::beast::websocket;

// Compression is compiled out: it would cost 184 KiB a connection, for messages of a few hundred bytes.
using WebSocket = websocket::stream<Socket, false>;

// A buffer that grew past this for one message is given back.
constexpr std::size_t usual_message_bytes = 4096;

class WebSocketSession final : public hub::Peer, public std::enable_shared_from_this<WebSocketSession> {
 public:
  WebSocketSession(const Site& site, Socket socket) : site_(site), socket_(std::move(socket)) {
    // Beast pings halfway to the idle timeout, so a client has as long again to answer.
    socket_.set_option(websocket::stream_base::timeout{.handshake_timeout = site.limits.handshake_timeout,
                                                       .idle_timeout = 2 * site.limits.ping_after,
                                                       .keep_alive_pings = true});
    socket_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::server, "daeguk");
    }));
    socket_.auto_fragment(false);
    // Beast would close on a long message without a word. `read_all` counts the bytes itself, and says why.
    socket_.read_message_max(0);
  }

  Async<> run(std::unique_ptr<HttpRequest> upgrade, std::string address) {
    const auto [error] = co_await socket_.async_accept(*upgrade, awaited);
    if (error) co_return;
    upgrade.reset();
    client_ = site_.hub.connect(*this, std::move(address));
    const bool too_large = co_await read_all();
    site_.hub.disconnect(client_);
    if (too_large) {
      co_await refuse_and_close();
    } else {
      drop();
    }
  }

  void send(hub::Frame frame) override {
    if (dropped_) return;
    unsent_ += frame->size();
    if (unsent_ > site_.limits.max_unsent_bytes) {
      // A close frame would wait behind all that the client is not reading.
      drop();
      return;
    }
    queued_.push_back(std::move(frame));
    if (!std::exchange(writing_, true)) spawn(socket_.get_executor(), write_all(shared_from_this()));
  }

  std::size_t unsent() const override { return unsent_; }

 private:
  // Returns whether it stopped at a message past the limit, and not at the connection's end.
  Async<bool> read_all() {
    const std::size_t most = site_.limits.max_message_bytes;
    boost::beast::flat_buffer buffer;
    while (!dropped_) {
      const auto [error, size] = co_await socket_.async_read_some(buffer, most + 1 - buffer.size(), awaited);
      if (error) break;
      if (buffer.size() > most) co_return true;
      if (!socket_.is_message_done()) continue;

      const std::string_view text(static_cast<const char*>(buffer.data().data()), buffer.size());
      const bool within_rate = deliver(text);
      // Refusing a long message still takes parsing it, so a flood of them is read more slowly.
      const Millis penalty(within_rate ? 0 : text.size() / usual_message_bytes);
      buffer.clear();
      if (buffer.capacity() > usual_message_bytes) buffer.shrink_to_fit();
      if (penalty > Millis{}) co_await pause(socket_.get_executor(), penalty);
    }
    co_return false;
  }

  bool deliver(std::string_view text) {
    if (socket_.got_text()) return site_.hub.receive(client_, text);
    complain({Code::bad_request, "send JSON in text frames, not binary ones"});
    return true;
  }

  void complain(const Refusal& refusal) {
    send(hub::frame_of(protocol::error_reply(protocol::no_id, refusal)));
  }

  // The only writer: Beast allows one write at a time. `self` keeps the session alive for it.
  static Async<> write_all(std::shared_ptr<WebSocketSession> self) {
    while (!self->queued_.empty() && !self->dropped_) {
      const std::vector<hub::Frame> frames = std::exchange(self->queued_, {});
      for (const hub::Frame& frame : frames) {
        const auto [error, size] = co_await self->socket_.async_write(asio::buffer(*frame), awaited);
        if (error) self->drop();
        if (self->dropped_) break;
        self->unsent_ -= frame->size();
      }
      if (self->unsent_ == 0 && !self->dropped_) hub::Hub::drained(self->client_);
    }
    self->writing_ = false;
    if (self->flushed_) self->flushed_->cancel();
  }

  Async<> refuse_and_close() {
    const std::string why = "a message may have " + std::to_string(site_.limits.max_message_bytes) + " bytes";
    complain({Code::too_large, why, "max-message-bytes"});
    if (writing_) {
      flushed_ = std::make_unique<Timer>(socket_.get_executor(), site_.limits.handshake_timeout);
      co_await flushed_->async_wait(awaited);
    }
    if (!writing_) {
      const websocket::close_reason reason(websocket::close_code::too_big, why);
      co_await socket_.async_close(reason, awaited);
    }
    drop();
  }

  // Ends the connection. The reader then wakes with an error, and tells the hub.
  void drop() {
    dropped_ = true;
    queued_.clear();
    boost::system::error_code closed_already;
    std::ignore = socket_.next_layer().close(closed_already);
  }

  const Site& site_;
  WebSocket socket_;
  hub::Connection client_;
  std::vector<hub::Frame> queued_;
  std::size_t unsent_ = 0;
  std::unique_ptr<Timer> flushed_;  // Cancelled when the writer is done, for a close that waits on it.
  bool writing_ = false;
  bool dropped_ = false;
};

}  // namespace

Async<> serve_websocket(const Site& site, Arrival arrival, std::unique_ptr<HttpRequest> upgrade,
                        std::string client) {
  const auto session = std::make_shared<WebSocketSession>(site, std::move(arrival.socket));
  co_await session->run(std::move(upgrade), std::move(client));
}

}  // namespace daeguk::net
