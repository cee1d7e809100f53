#include "server/transport/event_loop.hpp"

#include <csignal>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/core/stall_detector.hpp"

namespace daeguk::transport {
namespace {

Tick monotonic_now() { return std::chrono::floor<Millis>(std::chrono::steady_clock::now()); }

}  // namespace

struct EventLoop::Impl {
  boost::asio::io_context context{1};
  boost::asio::steady_timer timer{context};
  boost::asio::signal_set signals{context, SIGINT, SIGTERM, SIGHUP};
  boost::asio::steady_timer stall_timer{context};
  std::optional<StallDetector> stalls;  // While the loop runs.
  // After the context, since its work holds sockets.
  FairScheduler scheduler{[this](FairScheduler::Work work) { boost::asio::post(context, std::move(work)); },
                          [] { return std::chrono::steady_clock::now().time_since_epoch(); }};
};

EventLoop::EventLoop(std::function<void(const std::string&)> report)
    : report_(std::move(report)), impl_(std::make_unique<Impl>()) {}

EventLoop::~EventLoop() = default;

Now EventLoop::now() const {
  if (stopped_at_) return *stopped_at_;
  return {monotonic_now(), std::chrono::floor<Millis>(std::chrono::system_clock::now())};
}

void EventLoop::wake_at(Tick when) {
  impl_->timer.expires_at(when);
  impl_->timer.async_wait([this](boost::system::error_code replaced) {
    if (replaced || stopped_at_) return;
    scheduler().begin_handler();
    handlers_.time();
  });
}

Millis EventLoop::stalled_for() const {
  if (!impl_->stalls) return {};
  return impl_->stalls->stalled_for(stopped_at_ ? stopped_at_->tick : monotonic_now());
}

void EventLoop::post(std::function<void()> work) {
  boost::asio::post(impl_->context, [this, work = std::move(work)] {
    scheduler().begin_handler();
    work();
  });
}

void EventLoop::run(Handlers handlers) {
  handlers_ = std::move(handlers);
  await_signal();
  impl_->stalls.emplace(now().tick);
  watch_for_stalls();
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

void EventLoop::watch_for_stalls() {
  impl_->stall_timer.expires_after(StallDetector::interval);
  impl_->stall_timer.async_wait([this](boost::system::error_code /*never_cancelled*/) {
    if (stopped_at_) return;
    const Millis lag = impl_->stalls->tick(now().tick);
    if (handlers_.lag) handlers_.lag(lag);
    watch_for_stalls();
  });
}

boost::asio::io_context& EventLoop::context() { return impl_->context; }

FairScheduler& EventLoop::scheduler() { return impl_->scheduler; }

}  // namespace daeguk::transport
