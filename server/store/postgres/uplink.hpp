// The thread that holds this server's lease and carries its mail, on one connection. When that connection or
// the lease is lost, the epoch ends, and it tries for another until it has one.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "server/store/postgres/mail.hpp"
#include "server/store/sql/lane.hpp"

namespace daeguk::store::postgres {

// A server, as PostgreSQL knows it.
struct Member {
  Url url;
  std::string name;                       // Of this process alone.
  Millis term = std::chrono::seconds(5);  // How long a lease lasts unless it is renewed.
  // How often it has lost its lease. All copies share the count.
  std::shared_ptr<std::atomic<int>> losses = std::make_shared<std::atomic<int>>();
};

class Uplink {
 public:
  // They run on the I/O thread.
  class Events {
   public:
    virtual ~Events() = default;
    virtual void began(Epoch epoch, std::set<Epoch> servers) = 0;
    virtual void heard(Epoch epoch, const std::vector<News>& news) = 0;
    virtual void ended(Epoch epoch) = 0;
    // About twice a second, while there is an epoch.
    virtual void pulse() = 0;
  };

  // Throws unless it gets a lease, and calls `began` before it returns.
  Uplink(Member member, Outlets outlets, Events& events);

  // Whether no other server can yet have found this epoch's term to be over.
  bool holds(Epoch epoch) const;
  void send(Epoch from, std::vector<Parcel> parcels);
  void resign(Epoch epoch);
  // Sends what is waiting and gives up the lease, for good. Destroying it does the same, and waits.
  void retire() { thread_.request_stop(); }

 private:
  using Clock = std::chrono::steady_clock;

  // Wakes the thread from its wait on the socket.
  class Bell {
   public:
    Bell();
    Bell(const Bell&) = delete;
    Bell& operator=(const Bell&) = delete;
    ~Bell();
    void ring() const;
    void silence() const;
    int descriptor() const { return descriptor_; }

   private:
    int descriptor_;
  };

  struct Tenure {
    std::unique_ptr<Session> db;
    Epoch epoch = no_epoch;
    std::optional<Mail> mail;
    std::set<Epoch> servers;  // As it began.
  };

  void serve(const std::stop_token& stop);
  Tenure begin_tenure();
  void hold(Tenure& tenure, const std::stop_token& stop);
  void beat(Tenure& tenure);
  void send_what_waits(Tenure& tenure);
  void pass_on_news(Tenure& tenure);

  Member member_;
  Outlets outlets_;
  Events& events_;
  Bell bell_;
  std::atomic<Epoch> held_ = no_epoch;
  std::atomic<Clock::time_point> held_until_;
  std::atomic<bool> pulse_taken_ = true;
  std::mutex mutex_;
  std::vector<Parcel> waiting_;
  std::size_t waiting_bytes_ = 0;
  Tenure first_;
  std::jthread thread_;  // Last, so that it ends before the rest goes.
};

}  // namespace daeguk::store::postgres
