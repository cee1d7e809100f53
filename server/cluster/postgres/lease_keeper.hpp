// The thread that renews this server's lease by heartbeat and carries its messages, on one connection. When
// that connection or the lease is lost, the epoch ends, and it tries for another until it has one.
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

#include "server/cluster/postgres/notify_transport.hpp"
#include "server/store/sql/db_worker.hpp"

namespace daeguk::cluster {

// A server, as PostgreSQL knows it.
struct Node {
  store::postgres::Url url;
  std::string name;  // Of this process alone.
  Millis term = lease_term;
  // How often it has lost its lease. All copies share the count.
  std::shared_ptr<std::atomic<int>> losses = std::make_shared<std::atomic<int>>();
};

class LeaseKeeper {
 public:
  // They run on the I/O thread.
  class Events {
   public:
    virtual ~Events() = default;
    virtual void began(Epoch epoch, std::set<Epoch> servers) = 0;
    virtual void received(Epoch epoch, const std::vector<BusEvent>& events) = 0;
    virtual void ended(Epoch epoch) = 0;
    // About twice a second, while there is an epoch.
    virtual void on_heartbeat() = 0;
  };

  // Throws unless it gets a lease, and calls `began` before it returns.
  LeaseKeeper(Node node, store::Hooks hooks, Events& events);

  // Whether no other server can yet have found this epoch's term to be over.
  bool holds(Epoch epoch) const;
  void send(Epoch from, std::vector<Envelope> envelopes);
  void end_epoch(Epoch epoch);
  // Sends what is waiting and gives up the lease, for good. Destroying it does the same, and waits.
  void retire() { thread_.request_stop(); }

 private:
  using Clock = std::chrono::steady_clock;

  // Wakes the thread from its wait on the socket.
  class EventFd {
   public:
    EventFd();
    EventFd(const EventFd&) = delete;
    EventFd& operator=(const EventFd&) = delete;
    ~EventFd();
    void notify() const;
    void drain() const;
    int descriptor() const { return descriptor_; }

   private:
    int descriptor_;
  };

  struct Lease {
    std::unique_ptr<PostgresConnection> db;
    Epoch epoch = no_epoch;
    std::optional<NotifyTransport> transport;
    std::set<Epoch> servers;  // As it began.
  };

  void serve(const std::stop_token& stop);
  Lease acquire();
  void hold(Lease& lease, const std::stop_token& stop);
  void heartbeat(Lease& lease);
  void send_pending(Lease& lease);
  void deliver_events(Lease& lease);

  Node node_;
  store::Hooks hooks_;
  Events& events_;
  EventFd wakeup_;
  std::atomic<Epoch> held_ = no_epoch;
  std::atomic<Clock::time_point> held_until_;
  std::atomic<bool> heartbeat_acked_ = true;
  std::mutex mutex_;
  std::vector<Envelope> waiting_;
  std::size_t waiting_bytes_ = 0;
  Lease first_;
  std::jthread thread_;  // Last, so that it ends before the rest goes.
};

}  // namespace daeguk::cluster
