#include "server/lobby/matchmaker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace daeguk::hub {
namespace {

constexpr double first_range = 150;
constexpr double range_per_second = 25;
constexpr Millis retry_interval = std::chrono::seconds(1);

double range_after(Millis waited) {
  return first_range + (range_per_second * std::chrono::duration<double>(waited).count());
}

}  // namespace

void Matchmaker::seek(Candidate candidate, match::Terms terms, double rating) {
  const Tick now = hall_.now().tick;
  const match::PlayerId player = candidate.seat.player;
  if (const auto earlier = seeking_.find(player); earlier != seeking_.end()) {
    const Pools::iterator pool = earlier->second;
    const auto client = take(pool, player).candidate.client;
    if (client != candidate.client)
      tell_unpaired(*client, {Code::not_allowed, "another of your connections has made a seek in its place"});
    refresh(pool, now);
  }
  enqueue({std::move(candidate), rating, now}, std::move(terms));
}

void Matchmaker::enqueue(Seek seek, match::Terms terms) {
  const auto pool = pools_.try_emplace(Kind{terms.game->name, terms.rules, terms.clock}).first;
  auto& seeks = pool->second.seeks;
  pool->second.terms = std::move(terms);
  seeking_.emplace(seek.candidate.seat.player, pool);
  const auto place = std::ranges::upper_bound(seeks, seek.since, {}, &Seek::since);
  seeks.insert(place, std::move(seek));
  pair_up(pool, hall_.now().tick);
}

void Matchmaker::seat(Seek older, Seek newer, const match::Terms& terms) {
  Pairing pairing{terms};
  const Side side = both_sides[hall_.ports.random() % both_sides.size()];
  pairing.sides[side] = older.candidate;
  pairing.sides[other(side)] = newer.candidate;
  older.pairing = newer.pairing = ++pairings_;
  const std::array both{std::move(older), std::move(newer)};
  for (const Seek& seek : both) being_seated_[seek.candidate.client.get()] = seek.pairing;
  pairing.still_wanted = [this, both] { return is_being_seated(both[0]) && is_being_seated(both[1]); };
  pairing.then = [this, terms, both](const Expected<Nothing>& made) {
    for (const Seek& seek : both) {
      if (!made) {
        recover(seek, terms, made.error());
      } else if (is_being_seated(seek)) {
        being_seated_.erase(seek.candidate.client.get());
      }
    }
  };
  hall_.pair(std::move(pairing));
}

// The match could not be made. If that was one player's doing, the other goes back to their place.
void Matchmaker::recover(const Seek& seek, const match::Terms& terms, const Refusal& why) {
  const auto settle = [this, seek, terms](const Expected<rating::Rating>& fit) {
    const auto& [client, seat, ticket] = seek.candidate;
    if (!is_being_seated(seek)) return;
    being_seated_.erase(client.get());
    if (seeking_.contains(seat.player)) return;
    fit ? enqueue(seek, terms) : tell_unpaired(*client, fit.error());
  };
  const bool servers_doing = why.code == Code::busy || why.code == Code::unavailable;
  servers_doing
      ? settle(why)
      : hall_.ports.store.pairing_rating(seek.candidate.seat.player, *terms.game, hall_.in_this_era(settle));
}

bool Matchmaker::is_being_seated(const Seek& seek) const {
  const auto found = being_seated_.find(seek.candidate.client.get());
  return found != being_seated_.end() && found->second == seek.pairing;
}

void Matchmaker::cancel_seek(const Client& client) {
  being_seated_.erase(&client);
  const auto found = client.player ? seeking_.find(*client.player) : seeking_.end();
  if (found == seeking_.end()) return;
  const Pools::iterator pool = found->second;
  const auto is_theirs = [&](const Seek& seek) { return seek.candidate.client.get() == &client; };
  if (std::ranges::none_of(pool->second.seeks, is_theirs)) return;
  take(pool, *client.player);
  refresh(pool, hall_.now().tick);
}

std::optional<Tick> Matchmaker::on_time(Tick now) {
  if (!due_ || now < *due_) return due_;
  due_.reset();
  for (auto next = pools_.begin(); next != pools_.end();) {
    const auto pool = next++;
    if (pool->second.seeks.size() > 1) pair_up(pool, now);
  }
  return due_;
}

Matchmaker::Seek Matchmaker::take(Pools::iterator pool, match::PlayerId player) {
  auto& seeks = pool->second.seeks;
  const auto found =
      std::ranges::find(seeks, player, [](const Seek& seek) { return seek.candidate.seat.player; });
  Seek seek = std::move(*found);
  seeks.erase(found);
  seeking_.erase(player);
  return seek;
}

void Matchmaker::pair_up(Pools::iterator pool, Tick now) {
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
    Seek newer = take(pool, nearest->candidate.seat.player);
    Seek older = take(pool, seeks[i].candidate.seat.player);
    seat(std::move(older), std::move(newer), pool->second.terms);
  }
  refresh(pool, now);
}

void Matchmaker::refresh(Pools::iterator pool, Tick now) {
  const std::size_t waiting = pool->second.seeks.size();
  hall_.lobby.count_seeks(pool->second.terms, waiting);
  if (waiting == 0) pools_.erase(pool);
  if (waiting < 2 || due_) return;
  due_ = now + retry_interval;
  hall_.agenda.wake_by(*due_);
}

}  // namespace daeguk::hub
