#include "server/lobby/matchmaker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace daeguk::lobby {
namespace {

constexpr double first_range = 150;
constexpr double range_per_second = 25;
constexpr Millis retry_interval = std::chrono::seconds(1);

double range_after(Millis waited) {
  return first_range + (range_per_second * std::chrono::duration<double>(waited).count());
}

}  // namespace

void Matchmaker::seek(Candidate candidate, match::Terms terms, double rating) {
  const Tick now = timers_.now().tick;
  const match::PlayerId player = candidate.seat.player;
  if (const auto previous = seeking_.find(player); previous != seeking_.end()) {
    const Pools::iterator pool = previous->second;
    const auto client = dequeue(pool, player).candidate.client;
    if (client != candidate.client)
      notify_unpaired(*client,
                      {Code::not_allowed, "another of your connections has made a seek in its place"});
    pool_changed(pool);
  }
  enqueue({std::move(candidate), rating, now}, std::move(terms));
}

void Matchmaker::enqueue(Seek seek, match::Terms terms) {
  const auto pool =
      pools_.try_emplace(PoolKey{terms.game->name, terms.rules, terms.clock, terms.casual}).first;
  auto& seeks = pool->second.seeks;
  pool->second.terms = std::move(terms);
  seeking_.emplace(seek.candidate.seat.player, pool);
  const auto place = std::ranges::upper_bound(seeks, seek.since, {}, &Seek::since);
  const match::PlayerId player = seek.candidate.seat.player;
  const bool counted = seek.candidate.starts.has_value();
  seeks.insert(place, std::move(seek));
  pair_pool(pool);
  if (!counted || !seeking_.contains(player)) return;
  // The news of a start may have come while the seek was on its way here.
  store_.count_starts(player, guard_.wrap([this, player](const Expected<store::StartCount>& starts) {
    if (starts) drop_outdated_seek(player, *starts);
  }));
}

void Matchmaker::seat(Seek older, Seek newer, const match::Terms& terms) {
  Pairing pairing{terms};
  const Side side = both_sides[random_() % both_sides.size()];
  pairing.sides[side] = older.candidate;
  pairing.sides[other(side)] = newer.candidate;
  older.pairing = newer.pairing = ++pairings_;
  const std::array both{std::move(older), std::move(newer)};
  for (const Seek& seek : both) {
    Seating& seating = being_seated_[seek.candidate.client.get()];
    seating.pairing = seek.pairing;
    ++seating.unsettled;
  }
  pairing.still_wanted = [this, both] { return is_being_seated(both[0]) && is_being_seated(both[1]); };
  pairing.then = [this, terms, both](const Expected<Nothing>& made) {
    for (const Seek& seek : both) made ? settle(seek, true) : requeue(seek, terms, made.error());
  };
  creator_.create_match(std::move(pairing));
}

// The match could not be made. If that was one player's doing, the other goes back to their place.
void Matchmaker::requeue(const Seek& seek, const match::Terms& terms, const Refusal& why) {
  const auto back_in_pool = [this, seek, terms](const Expected<store::Seeker>& seeker) {
    const Candidate& candidate = seek.candidate;
    const bool stands = is_being_seated(seek);
    settle(seek, false);
    if (!stands || seeking_.contains(candidate.seat.player)) return;
    if (!seeker) {
      notify_unpaired(*candidate.client, seeker.error());
    } else if (candidate.starts && candidate.starts != seeker->starts) {
      notify_unpaired(*candidate.client, store::started_another_match());
    } else {
      enqueue(seek, terms);
    }
  };
  const bool server_fault = why.code == Code::busy || is_outage(why.code);
  server_fault
      ? back_in_pool(why)
      : store_.admit_seek(seek.candidate.seat.player, terms, timers_.now().utc, guard_.wrap(back_in_pool));
}

void Matchmaker::settle(const Seek& seek, bool paired) {
  const auto found = being_seated_.find(seek.candidate.client.get());
  found->second.paired |= paired;
  if (--found->second.unsettled > 0) return;
  const Seating seating = std::move(being_seated_.extract(found).mapped());
  for (const Done<Nothing>& done : seating.cancellations)
    seating.paired ? done(too_late_to_unseek()) : done(Nothing{});
}

bool Matchmaker::is_being_seated(const Seek& seek) const {
  return being_seated_.at(seek.candidate.client.get()).pairing == seek.pairing;
}

void Matchmaker::cancel_seek(const session::Client& client, std::optional<match::PlayerId> player,
                             Done<Nothing> done) {
  if (const auto seating = being_seated_.find(&client); seating != being_seated_.end()) {
    seating->second.pairing = 0;
    if (done) seating->second.cancellations.push_back(std::move(done));
  } else if (done) {
    done(Nothing{});
  }
  const auto found = player ? seeking_.find(*player) : seeking_.end();
  if (found == seeking_.end()) return;
  const Pools::iterator pool = found->second;
  const auto is_theirs = [&](const Seek& seek) { return seek.candidate.client.get() == &client; };
  if (std::ranges::none_of(pool->second.seeks, is_theirs)) return;
  dequeue(pool, *player);
  pool_changed(pool);
}

void Matchmaker::drop_outdated_seek(match::PlayerId player, store::StartCount starts) {
  const auto found = seeking_.find(player);
  if (found == seeking_.end()) return;
  const Pools::iterator pool = found->second;
  const auto is_outdated = [&](const Seek& seek) {
    return seek.candidate.seat.player == player && seek.candidate.starts < starts;
  };
  if (std::ranges::none_of(pool->second.seeks, is_outdated)) return;
  notify_unpaired(*dequeue(pool, player).candidate.client, store::started_another_match());
  pool_changed(pool);
}

void Matchmaker::pair_all_pools() {
  for (auto next = pools_.begin(); next != pools_.end();) {
    const auto pool = next++;
    if (pool->second.seeks.size() > 1) pair_pool(pool);
  }
}

Matchmaker::Seek Matchmaker::dequeue(Pools::iterator pool, match::PlayerId player) {
  auto& seeks = pool->second.seeks;
  const auto found =
      std::ranges::find(seeks, player, [](const Seek& seek) { return seek.candidate.seat.player; });
  Seek seek = std::move(*found);
  seeks.erase(found);
  seeking_.erase(player);
  return seek;
}

void Matchmaker::pair_pool(Pools::iterator pool) {
  const Tick now = timers_.now().tick;
  const auto& seeks = pool->second.seeks;
  for (std::size_t i = 0; i < seeks.size();) {
    const auto gap = [&](const Seek& seek) { return std::abs(seek.rating - seeks[i].rating); };
    const Seek* nearest = nullptr;
    // A later seek has the narrower range, so its range is the one that decides.
    for (const Seek& later : std::span(seeks).subspan(i + 1)) {
      if (gap(later) <= range_after(now - later.since) && (nearest == nullptr || gap(later) < gap(*nearest)))
        nearest = &later;
    }
    if (nearest == nullptr) {
      ++i;
      continue;
    }
    Seek newer = dequeue(pool, nearest->candidate.seat.player);
    Seek older = dequeue(pool, seeks[i].candidate.seat.player);
    seat(std::move(older), std::move(newer), pool->second.terms);
  }
  pool_changed(pool);
}

void Matchmaker::pool_changed(Pools::iterator pool) {
  const std::size_t waiting = pool->second.seeks.size();
  lobby_.count_seeks(pool->second.terms, waiting);
  if (waiting == 0) pools_.erase(pool);
  if (waiting > 1) retry_timer_.set_by(timers_.now().tick + retry_interval);
}

}  // namespace daeguk::lobby
