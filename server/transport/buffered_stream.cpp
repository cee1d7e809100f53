#include "server/transport/buffered_stream.hpp"

#include <array>

#include <boost/asio/write.hpp>
#include <poll.h>

namespace daeguk::transport {
namespace {

// A write costs about 10 µs, so this many keep the loop from its sockets for under a millisecond.
constexpr std::size_t unurgent_writes_a_turn = 64;
// Room for a reply and its event, so that gathering them allocates once.
constexpr std::size_t usual_output_bytes = 1000;

}  // namespace

void FlushScheduler::schedule(std::shared_ptr<BufferedStream> stream, bool urgent) {
  (urgent ? urgent_ : others_).push_back(std::move(stream));
  if (!std::exchange(posted_, true)) asio::post(executor_, [this] { flush_batch(); });
}

void FlushScheduler::flush_batch() {
  // Counted first, since a flush may lead to more output.
  const auto flush_some = [](std::deque<std::shared_ptr<BufferedStream>>& streams, std::size_t count) {
    for (; count > 0; --count) {
      streams.front()->flush();
      streams.pop_front();
    }
  };
  flush_some(urgent_, urgent_.size());
  flush_some(others_, std::min(others_.size(), unurgent_writes_a_turn));
  posted_ = !urgent_.empty() || !others_.empty();
  if (posted_) asio::post(executor_, [this] { flush_batch(); });
}

BufferedStream::BufferedStream(Socket socket, FlushScheduler& flush_scheduler, const Certificate* certificate)
    : socket_(std::move(socket)),
      tls_(certificate != nullptr ? certificate->secure(socket_) : nullptr),
      scheduler_(flush_scheduler) {
  boost::system::error_code gone_already;
  std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), gone_already);
  if (socket_.non_blocking(true, gone_already)) close();
}

Async<bool> BufferedStream::handshake() {
  // Not one expression: GCC 12 evaluates a co_await to the right of `||` whatever is to its left.
  if (!tls_) co_return true;
  co_return co_await await_tls(&TlsStream::handshake);
}

Async<bool> BufferedStream::await_tls(void (TlsStream::*step)(TlsStream::Done)) {
  const auto start = [this, step](auto handler) { (*tls_.*step)(erased(std::move(handler))); };
  const auto [error, size] = co_await asio::async_initiate<decltype(awaited), Completion>(start, awaited);
  co_return !error;
}

void BufferedStream::attach(Listener* listener, std::size_t most_unsent) {
  listener_ = listener;
  most_unsent_ = most_unsent;
}

void BufferedStream::send(std::string_view head, std::string_view body) {
  if (unsent() + head.size() + body.size() > most_unsent_) close();
  if (!is_open()) return;
  const bool urgent = std::exchange(urgent_, false);
  if (gathered_.empty() || urgent) scheduler_.schedule(shared_from_this(), urgent);
  if (gathered_.empty() && urgent) gathered_.reserve(usual_output_bytes);
  gathered_.append(head).append(body);
}

void BufferedStream::flush() {
  if (gathered_.empty() || !writing_.empty() || !is_open()) return;
  writing_.swap(gathered_);
  if (tls_) {
    tls_->write(asio::buffer(writing_),
                [self = shared_from_this()](auto error, std::size_t) { self->wrote(error); });
    return;
  }
  boost::system::error_code error;
  const std::size_t size = socket_.write_some(asio::buffer(writing_), error);
  if (error == asio::error::would_block || (!error && size < writing_.size())) {
    writing_.erase(0, size);
    asio::async_write(socket_, asio::buffer(writing_),
                      [self = shared_from_this()](auto failure, std::size_t) { self->wrote(failure); });
    return;
  }
  wrote(error);
}

void BufferedStream::wrote(boost::system::error_code error) {
  std::string().swap(writing_);
  if (error) {
    close();
  } else if (!gathered_.empty()) {
    flush();
  } else if (flush_waiter_ != nullptr) {
    flush_waiter_->cancel();
  } else if (listener_ != nullptr) {
    listener_->on_drained();
  }
}

Async<bool> BufferedStream::flushed() {
  SteadyTimer waiter(get_executor(), SteadyTimer::time_point::max());
  flush_waiter_ = &waiter;
  while (is_open() && unsent() > 0) co_await waiter.async_wait(awaited);
  flush_waiter_ = nullptr;
  co_return is_open();
}

Async<> BufferedStream::finish() {
  const auto self = shared_from_this();
  if (const bool written = co_await flushed(); !written) co_return;
  if (tls_) co_await await_tls(&TlsStream::shut_down);
  boost::system::error_code error;
  std::ignore = socket_.shutdown(Socket::shutdown_send, error);
  for (std::array<char, 4096> discarded{}; !error;) {
    const auto [failure, size] = co_await socket_.async_read_some(asio::buffer(discarded), awaited);
    error = failure;
  }
  close();
}

bool BufferedStream::peer_has_left() {
  pollfd watched{.fd = socket_.native_handle(), .events = POLLRDHUP};
  return !is_open() || ::poll(&watched, 1, 0) > 0;
}

void BufferedStream::close() {
  boost::system::error_code closed_already;
  std::ignore = socket_.close(closed_already);
  std::string().swap(gathered_);
  if (flush_waiter_ != nullptr) flush_waiter_->cancel();
}

}  // namespace daeguk::transport
