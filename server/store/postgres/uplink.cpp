#include "server/store/postgres/uplink.hpp"

#include <algorithm>
#include <cerrno>
#include <iterator>
#include <system_error>
#include <utility>

#include <sys/eventfd.h>
#include <unistd.h>

#include "server/store/postgres/leases.hpp"

namespace daeguk::store::postgres {
namespace {

constexpr Millis beat_every{500};
constexpr Millis try_again_after{200};
// Mail cannot be dropped, so past this it is the epoch that ends.
constexpr std::size_t most_waiting_bytes = std::size_t{256} << 20U;

}  // namespace

Uplink::Bell::Bell() : descriptor_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
}

Uplink::Bell::~Bell() { ::close(descriptor_); }

void Uplink::Bell::ring() const { ::eventfd_write(descriptor_, 1); }

void Uplink::Bell::silence() const {
  eventfd_t rings = 0;
  ::eventfd_read(descriptor_, &rings);
}

Uplink::Uplink(Member member, Outlets outlets, Events& events)
    : member_(std::move(member)), outlets_(std::move(outlets)), events_(events), first_(begin_tenure()) {
  events_.began(first_.epoch, first_.servers);
  thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

bool Uplink::holds(Epoch epoch) const { return Clock::now() < held_until_.load() && held_ == epoch; }

void Uplink::send(Epoch from, std::vector<Parcel> parcels) {
  const std::scoped_lock lock(mutex_);
  if (from != held_) return;
  for (const Parcel& parcel : parcels) waiting_bytes_ += parcel.mail.size();
  if (waiting_bytes_ > most_waiting_bytes) {
    resign(from);
    return;
  }
  if (waiting_.empty()) bell_.ring();
  std::ranges::move(parcels, std::back_inserter(waiting_));
}

void Uplink::resign(Epoch epoch) {
  if (held_.compare_exchange_strong(epoch, no_epoch)) bell_.ring();
}

void Uplink::serve(const std::stop_token& stop) {
  const std::stop_callback wake(stop, [this] { bell_.ring(); });
  std::string last_cause;  // It is reported when it changes, not at every try.
  for (Tenure tenure = std::move(first_);;) {
    try {
      if (!tenure.db) {
        tenure = begin_tenure();
        outlets_.post(
            [this, epoch = tenure.epoch, servers = tenure.servers] { events_.began(epoch, servers); });
      }
      hold(tenure, stop);
      return;
    } catch (const std::exception& error) {
      const bool known_cause = std::exchange(last_cause, error.what()) == error.what();
      if (tenure.db) {
        held_ = no_epoch;
        ++*member_.losses;
        outlets_.report("this server lost its lease, and with it its matches: " + last_cause);
        outlets_.post([this, epoch = tenure.epoch] { events_.ended(epoch); });
      } else if (!known_cause) {
        outlets_.report("this server cannot get a lease: " + last_cause);
      }
      tenure = {};
    }
    if (!stop.stop_requested()) std::this_thread::sleep_for(try_again_after);
    if (stop.stop_requested()) return;
  }
}

Uplink::Tenure Uplink::begin_tenure() {
  Tenure tenure{std::make_unique<Session>(member_.url, Connection::Mode::append,
                                          Pipeline::Options{member_.name, member_.term})};
  Session& db = *tenure.db;
  // Nothing here need outlast a crash of the database, which ends every epoch. And a commit that notifies
  // holds a lock that all others wait for, so it should not wait for the disk.
  db.run("SET synchronous_commit = off");
  db.pipeline().settle();
  const Clock::time_point asked_at = Clock::now();
  db.transaction([&] {
    tenure.epoch = leases::take(db, member_.name, member_.term);
    tenure.mail.emplace(db, tenure.epoch);
  });
  tenure.servers = leases::all(db);  // Only now that it listens, so that no change is missed.
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
  waiting_bytes_ = 0;
  held_ = tenure.epoch;
  held_until_ = asked_at + member_.term;
  return tenure;
}

void Uplink::hold(Tenure& tenure, const std::stop_token& stop) {
  for (Clock::time_point next_beat; !stop.stop_requested();) {
    if (held_ != tenure.epoch) throw StorageError("it could not be sure of its commits or its mail");
    if (!holds(tenure.epoch)) throw StorageError("it was not renewed in time");
    if (Clock::now() >= next_beat) {
      next_beat = Clock::now() + std::min(beat_every, member_.term / 4);
      beat(tenure);
    }
    send_what_waits(tenure);
    pass_on_news(tenure);
    tenure.db->pipeline().listen(bell_.descriptor(), std::chrono::ceil<Millis>(next_beat - Clock::now()));
    bell_.silence();
  }
  send_what_waits(tenure);
  tenure.db->transaction([&] { leases::give_up(*tenure.db, tenure.epoch); });
}

// A server whose I/O thread hangs is as good as dead, so the lease is renewed only while that thread answers.
void Uplink::beat(Tenure& tenure) {
  if (!pulse_taken_.exchange(false)) return;
  outlets_.post([this] {
    pulse_taken_ = true;
    events_.pulse();
  });
  const Clock::time_point asked_at = Clock::now();
  tenure.db->transaction([&] {
    leases::renew(*tenure.db, tenure.epoch, member_.term);
    leases::reap(*tenure.db, tenure.epoch);
  });
  held_until_ = asked_at + member_.term;
}

void Uplink::send_what_waits(Tenure& tenure) {
  std::unique_lock lock(mutex_);
  const std::vector<Parcel> parcels = std::exchange(waiting_, {});
  waiting_bytes_ = 0;
  lock.unlock();
  if (parcels.empty()) return;
  tenure.db->transaction([&] {
    for (const Parcel& parcel : parcels) tenure.mail->send(*tenure.db, parcel);
  });
}

void Uplink::pass_on_news(Tenure& tenure) {
  std::vector<News> all;
  for (const std::string& payload : tenure.db->pipeline().take_notifications()) {
    auto news = tenure.mail->receive(payload);
    if (!news) continue;
    if (news->kind == News::Kind::departed && news->server == tenure.epoch)
      throw StorageError("another server ended it");
    all.push_back(std::move(*news));
  }
  if (!all.empty())
    outlets_.post([this, epoch = tenure.epoch, all = std::move(all)] { events_.heard(epoch, all); });
}

}  // namespace daeguk::store::postgres
