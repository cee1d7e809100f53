#include "server/net/event_loop.hpp"

#include <csignal>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace daeguk::net {

struct EventLoop::Parts {
  boost::asio::io_context context{1};
  boost::asio::steady_timer timer{context};
  boost::asio::signal_set signals{context, SIGINT, SIGTERM};
};

EventLoop::EventLoop(std::function<void(const std::string&)> report)
    : report_(std::move(report)), parts_(std::make_unique<Parts>()) {}

EventLoop::~EventLoop() = default;

Now EventLoop::now() const {
  using std::chrono::floor;
  return {floor<Millis>(std::chrono::steady_clock::now()), floor<Millis>(std::chrono::system_clock::now())};
}

void EventLoop::wake_at(Tick when) {
  parts_->timer.expires_at(when);
  parts_->timer.async_wait([this](boost::system::error_code replaced) {
    if (!replaced) on_time_();
  });
}

void EventLoop::post(std::function<void()> work) { boost::asio::post(parts_->context, std::move(work)); }

void EventLoop::run(std::function<void()> on_time) {
  on_time_ = std::move(on_time);
  parts_->signals.async_wait(
      [this](boost::system::error_code /*error*/, int /*signal*/) { parts_->context.stop(); });
  parts_->context.run();
}

boost::asio::io_context& EventLoop::context() { return parts_->context; }

}  // namespace daeguk::net
