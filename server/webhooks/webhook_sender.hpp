// Delivers the outbox of results to the operator's URL, at least once, as Standard Webhooks specifies. Every
// server of a cluster has one: a result is claimed in the database before it is sent.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <thread>

#include "server/core/limits.hpp"
#include "server/core/timer_queue.hpp"
#include "server/store/results_feed.hpp"

namespace daeguk::webhooks {

struct Receiver {
  std::string url;
  std::string key;  // The secret's bytes.
};

// How long to wait after so many attempts have failed.
Millis back_off(std::int64_t attempts);

// It lives on the I/O thread, and each request has a thread of its own.
class WebhookSender {
 public:
  struct Wiring {
    store::ResultsFeed& feed;
    TimerQueue& timers;
    const Limits& limits;
    std::function<void(std::function<void()>)> post;  // Runs work on the I/O thread, from any thread.
    std::function<void(const std::string&)> log_warning;
  };

  WebhookSender(Receiver receiver, Wiring wiring);
  ~WebhookSender();

 private:
  void claim();
  void send(const store::FeedEntry& entry);
  // `failure` is none if it was delivered.
  void settle(store::FeedCursor cursor, std::int64_t attempts, const std::optional<std::string>& failure);

  Receiver receiver_;
  Wiring wiring_;
  Timer timer_{wiring_.timers, [this] { claim(); }};
  bool claiming_ = false;
  bool failing_ = false;
  std::map<store::FeedCursor, std::jthread> sending_;
};

}  // namespace daeguk::webhooks
