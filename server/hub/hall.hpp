// What all parts of the hub share.
#pragma once

#include <functional>
#include <initializer_list>
#include <memory>

#include "protocol/errors.hpp"
#include "server/hub/search_limiter.hpp"
#include "server/hub/timer_queue.hpp"
#include "server/lobby/lobby.hpp"
#include "server/session/presence.hpp"

namespace daeguk::hub {

// One of two people who are about to sit down together.
struct Candidate {
  std::shared_ptr<Client> client;
  match::Join seat;
  Quota::Ticket standing;  // If set, its owner learns when the last copy of this goes.
};

inline void tell_unpaired(const Client& client, const Refusal& why) {
  client.send(frame_of(protocol::refusal_notice("unpaired", why)));
}

struct Pairing {
  match::Terms terms;
  BySide<Candidate> sides;
  Responder
      responder;  // One of the two, if the match answers a request of theirs. Otherwise they get a notice.
  Done<Nothing> then;
  std::function<bool()> still_wanted;  // For seeks, which may be withdrawn before their match is stored.
};

struct Hall {
  const Ports& ports;
  std::function<void(Pairing)> pair;                           // Opens a room for it.
  std::function<void(match::PlayerId, const Frame&)> tell;     // See `MatchRouter::tell`.
  std::function<void(const std::shared_ptr<Client>&)> resume;  // Serves the requests that were held.
  // Only in a cluster. Calls back, in this era or never, once each other server that has one of these players
  // has read all the mail so far, or has departed. With no such server, that is at once.
  std::function<void(std::initializer_list<match::PlayerId>, std::function<void()>)> call_roll;
  SearchLimiter limiter{ports};
  // Finished matches that stay in memory for a greeting or a rematch, by the address that asked.
  Quota lingering{ports.limits.client.connections_per_address};
  TimerQueue agenda{ports.runtime};
  Presence presence;
  Lobby lobby{ports.runtime, agenda};
  std::uint64_t era = 0;  // Rises when all the rooms are dropped, as they are when a server loses its lease.

  Now now() const { return ports.runtime.now(); }

  // A callback for the store's answer to a room or the matchmaker, which may be gone by then.
  auto in_this_era(auto then) const {
    return [this, began = era, then = std::move(then)](auto&& answer) {
      if (began == era) then(std::forward<decltype(answer)>(answer));
    };
  }

  // A callback for the store's answer to a request that is about no match. The caller's later requests wait
  // for it.
  template <class T>
  Done<T> in_turn(const Responder& responder, Done<T> then) {
    responder.client->waiting = true;
    return [this, client = responder.client, then = std::move(then)](Expected<T> answer) {
      then(std::move(answer));
      client->waiting = false;
      resume(client);
    };
  }
};

}  // namespace daeguk::hub
