#include "server/cluster/postgres/lease_keeper.hpp"

#include <algorithm>
#include <cerrno>
#include <iterator>
#include <system_error>
#include <utility>

#include <sys/eventfd.h>
#include <unistd.h>

#include "server/cluster/postgres/leases.hpp"

namespace daeguk::cluster {
namespace {

constexpr Millis heartbeat_interval{500};
constexpr Millis try_again_after{200};
// Messages cannot be dropped, so past this it is the epoch that ends.
constexpr std::size_t most_waiting_bytes = std::size_t{256} << 20U;

}  // namespace

LeaseKeeper::EventFd::EventFd() : descriptor_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
}

LeaseKeeper::EventFd::~EventFd() { ::close(descriptor_); }

void LeaseKeeper::EventFd::notify() const { ::eventfd_write(descriptor_, 1); }

void LeaseKeeper::EventFd::drain() const {
  eventfd_t count = 0;
  ::eventfd_read(descriptor_, &count);
}

LeaseKeeper::LeaseKeeper(Node node, store::Hooks hooks, Events& events)
    : node_(std::move(node)), hooks_(std::move(hooks)), events_(events), first_(acquire()) {
  events_.began(first_.epoch, first_.servers);
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

bool LeaseKeeper::holds(Epoch epoch) const { return Clock::now() < held_until_.load() && held_ == epoch; }

void LeaseKeeper::send(Epoch from, std::vector<Envelope> envelopes) {
  const std::scoped_lock lock(mutex_);
  if (from != held_) return;
  for (const Envelope& envelope : envelopes) waiting_bytes_ += envelope.bytes.size();
  if (waiting_bytes_ > most_waiting_bytes) {
    end_epoch(from);
    return;
  }
  if (waiting_.empty()) wakeup_.notify();
  std::ranges::move(envelopes, std::back_inserter(waiting_));
}

void LeaseKeeper::end_epoch(Epoch epoch) {
  if (held_.compare_exchange_strong(epoch, no_epoch)) wakeup_.notify();
}

void LeaseKeeper::serve(const std::stop_token& stop) {
  const std::stop_callback wake(stop, [this] { wakeup_.notify(); });
  std::string last_cause;  // It is reported when it changes, not at every try.
  for (Lease lease = std::move(first_);;) {
    try {
      if (!lease.db) {
        lease = acquire();
        hooks_.post([this, epoch = lease.epoch, servers = lease.servers] { events_.began(epoch, servers); });
      }
      hold(lease, stop);
      return;
    } catch (const std::exception& error) {
      const bool known_cause = std::exchange(last_cause, error.what()) == error.what();
      if (lease.db) {
        held_ = no_epoch;
        ++*node_.losses;
        hooks_.report("this server lost its lease, and with it its matches: " + last_cause);
        hooks_.post([this, epoch = lease.epoch] { events_.ended(epoch); });
      } else if (!known_cause) {
        hooks_.report("this server cannot get a lease: " + last_cause);
      }
      lease = {};
    }
    if (!stop.stop_requested()) std::this_thread::sleep_for(try_again_after);
    if (stop.stop_requested()) return;
  }
}

LeaseKeeper::Lease LeaseKeeper::acquire() {
  Lease lease{
      std::make_unique<PostgresConnection>(node_.url, store::Connection::Mode::append,
                                           store::postgres::Pipeline::Options{node_.name, node_.term})};
  PostgresConnection& db = *lease.db;
  // Nothing here need outlast a crash of the database, which ends every epoch. And a commit that notifies
  // holds a lock that all others wait for, so it should not wait for the disk.
  db.run("SET synchronous_commit = off");
  db.pipeline().sync();
  const Clock::time_point asked_at = Clock::now();
  db.transaction([&] {
    lease.epoch = leases::take(db, node_.name, node_.term);
    lease.transport.emplace(db, lease.epoch);
  });
  lease.servers = leases::all(db);  // Only now that it listens, so that no change is missed.
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
  waiting_bytes_ = 0;
  held_ = lease.epoch;
  held_until_ = asked_at + node_.term;
  return lease;
}

void LeaseKeeper::hold(Lease& lease, const std::stop_token& stop) {
  for (Clock::time_point next_heartbeat; !stop.stop_requested();) {
    if (held_ != lease.epoch)
      throw store::StorageError("it could not be sure of its commits or its messages");
    if (!holds(lease.epoch)) throw store::StorageError("it was not renewed in time");
    if (Clock::now() >= next_heartbeat) {
      next_heartbeat = Clock::now() + std::min(heartbeat_interval, node_.term / 4);
      heartbeat(lease);
    }
    send_pending(lease);
    deliver_events(lease);
    lease.db->pipeline().listen(wakeup_.descriptor(),
                                std::chrono::ceil<Millis>(next_heartbeat - Clock::now()));
    wakeup_.drain();
  }
  send_pending(lease);
  lease.db->transaction([&] { leases::give_up(*lease.db, lease.epoch); });
}

// A server whose I/O thread hangs is as good as dead, so the lease is renewed only while that thread answers.
void LeaseKeeper::heartbeat(Lease& lease) {
  if (!heartbeat_acked_.exchange(false)) return;
  hooks_.post([this] {
    heartbeat_acked_ = true;
    events_.on_heartbeat();
  });
  const Clock::time_point asked_at = Clock::now();
  lease.db->transaction([&] {
    leases::renew(*lease.db, lease.epoch, node_.term);
    leases::reap(*lease.db, lease.epoch);
  });
  held_until_ = asked_at + node_.term;
}

void LeaseKeeper::send_pending(Lease& lease) {
  std::unique_lock lock(mutex_);
  const std::vector<Envelope> envelopes = std::exchange(waiting_, {});
  waiting_bytes_ = 0;
  lock.unlock();
  if (envelopes.empty()) return;
  lease.db->transaction([&] {
    for (const Envelope& envelope : envelopes) lease.transport->send(*lease.db, envelope);
  });
}

void LeaseKeeper::deliver_events(Lease& lease) {
  std::vector<BusEvent> all;
  for (const std::string& payload : lease.db->pipeline().take_notifications()) {
    auto events = lease.transport->receive(payload);
    if (!events) continue;
    if (events->kind == BusEvent::Kind::departed && events->server == lease.epoch)
      throw store::StorageError("another server ended it");
    all.push_back(std::move(*events));
  }
  if (!all.empty())
    hooks_.post([this, epoch = lease.epoch, all = std::move(all)] { events_.received(epoch, all); });
}

}  // namespace daeguk::cluster
