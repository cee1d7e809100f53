// One connection's bytes, plain or encrypted. Output is gathered, so that all that one turn of the loop has
// for a client leaves in one write.
#pragma once

#include <cstddef>
#include <deque>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/post.hpp>

#include "server/transport/async.hpp"
#include "server/transport/tls.hpp"

namespace daeguk::transport {

class BufferedStream;

// Writes out the streams that have output. Replies and news for players go first, and the rest a few at a
// time, so that telling a crowd of one move holds up no other.
class FlushScheduler {
 public:
  explicit FlushScheduler(Executor executor) : executor_(std::move(executor)) {}
  void schedule(std::shared_ptr<BufferedStream> stream, bool urgent);

 private:
  void flush_batch();

  Executor executor_;
  std::deque<std::shared_ptr<BufferedStream>> urgent_;
  std::deque<std::shared_ptr<BufferedStream>> others_;
  bool posted_ = false;
};

class BufferedStream : public std::enable_shared_from_this<BufferedStream> {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    // All that was sent has been written.
    virtual void on_drained() = 0;
  };

  // With no certificate it is plain.
  BufferedStream(Socket socket, FlushScheduler& flush_scheduler, const Certificate* certificate);

  // Returns whether it is ready for requests.
  Async<bool> handshake();
  // From now on the listener hears of each drain, and the stream closes rather than hold more than
  // `most_unsent`: that is the backpressure on a slow reader.
  void attach(Listener* listener, std::size_t most_unsent);

  void send(std::string_view head, std::string_view body = {});
  // The next output is urgent.
  void expedite() { urgent_ = true; }
  // Whether bytes have come since the last call. A read is begun only when the one before it has ended.
  bool take_activity() { return std::exchange(active_, false); }
  std::size_t unsent() const { return gathered_.size() + writing_.size(); }
  // Returns whether all was written.
  Async<bool> flushed();

  // Writes what is left, and closes once the peer does. Closing with input unread would reset the connection,
  // which can take the last output with it. The caller bounds the time.
  Async<> finish();
  // At once. Whatever waits on it wakes with an error.
  void close();
  // Whether the peer has closed its end, or reset the connection. It needs no read under way.
  bool peer_has_left();
  bool is_encrypted() const { return tls_ != nullptr; }
  bool is_open() const { return socket_.is_open(); }

  // The rest makes it a stream for Beast.
  using executor_type = Executor;
  Executor get_executor() { return socket_.get_executor(); }

  template <class Buffers, class Token>
  auto async_read_some(const Buffers& buffers, Token&& token) {
    const auto start = [this](auto handler, asio::mutable_buffer into) {
      active_ = true;
      if (tls_) {
        tls_->read_some(into, erased(std::move(handler)));
      } else {
        socket_.async_read_some(into, std::move(handler));
      }
    };
    auto first = asio::buffer_sequence_begin(buffers);
    while (first != asio::buffer_sequence_end(buffers) && asio::mutable_buffer(*first).size() == 0) ++first;
    const auto into =
        first != asio::buffer_sequence_end(buffers) ? asio::mutable_buffer(*first) : asio::mutable_buffer();
    return asio::async_initiate<Token, Completion>(start, token, into);
  }

  // Takes all of it at once, so Beast's own frames never interleave with those given to `send`.
  template <class Buffers, class Token>
  auto async_write_some(const Buffers& buffers, Token&& token) {
    const auto start = [this](auto handler, const Buffers& all) {
      std::string bytes(asio::buffer_size(all), '\0');
      asio::buffer_copy(asio::buffer(bytes), all);
      send(bytes);
      const auto error = is_open() ? boost::system::error_code() : asio::error::not_connected;
      asio::post(get_executor(), [handler = std::move(handler), error, size = bytes.size()]() mutable {
        std::move(handler)(error, size);
      });
    };
    return asio::async_initiate<Token, Completion>(start, token, buffers);
  }

 private:
  friend class FlushScheduler;
  using Completion = void(boost::system::error_code, std::size_t);

  // A handler can only be moved, and a std::function must be able to copy it.
  template <class Handler>
  TlsStream::Done erased(Handler handler) {
    return [self = shared_from_this(), shared = std::make_shared<Handler>(std::move(handler))](
               boost::system::error_code error, std::size_t size) { std::move (*shared)(error, size); };
  }
  Async<bool> await_tls(void (TlsStream::*step)(TlsStream::Done));

  void flush();
  void wrote(boost::system::error_code error);

  Socket socket_;
  std::unique_ptr<TlsStream> tls_;
  FlushScheduler& scheduler_;
  Listener* listener_ = nullptr;
  SteadyTimer* flush_waiter_ = nullptr;
  std::size_t most_unsent_ = std::numeric_limits<std::size_t>::max();
  std::string gathered_;
  std::string writing_;  // What the socket could not take at once. Both are freed when empty.
  bool urgent_ = false;
  bool active_ = false;
};

// Beast finds this by its argument, when it gives up on a handshake.
inline void beast_close_socket(BufferedStream& stream) { stream.close(); }

}  // namespace daeguk::transport
