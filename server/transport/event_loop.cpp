#include "server/transport/event_loop.hpp"

#include <csignal>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace daeguk::transport {

struct EventLoop::Impl {
  boost::asio::io_context context{1};
  boost::asio::steady_timer timer{context};
  boost::asio::signal_set signals{context, SIGINT, SIGTERM, SIGHUP};
};

EventLoop::EventLoop(std::function<void(const std::string&)> report)
    : report_(std::move(report)), impl_(std::make_unique<Impl>()) {}

EventLoop::~EventLoop() = default;

Now EventLoop::now() const {
  if (stopped_at_) return *stopped_at_;
  using std::chrono::floor;
  return {floor<Millis>(std::chrono::steady_clock::now()), floor<Millis>(std::chrono::system_clock::now())};
}

void EventLoop::wake_at(Tick when) {
  impl_->timer.expires_at(when);
  impl_->timer.async_wait([this](boost::system::error_code replaced) {
    if (!replaced && !stopped_at_) handlers_.time();
  });
}

void EventLoop::post(std::function<void()> work) { boost::asio::post(impl_->context, std::move(work)); }

void EventLoop::run(Handlers handlers) {
  handlers_ = std::move(handlers);
  await_signal();
  impl_->context.run();
}

void EventLoop::stop() { impl_->context.stop(); }

void EventLoop::await_signal() {
  impl_->signals.async_wait([this](boost::system::error_code /*never_cancelled*/, int signal) {
    if (signal == SIGHUP) {
      handlers_.hang_up();
    } else if (stopped_at_) {
      stop();
    } else {
      stopped_at_ = now();
      handlers_.terminate();
    }
    await_signal();
  });
}

boost::asio::io_context& EventLoop::context() { return impl_->context; }

}  // namespace daeguk::transport
