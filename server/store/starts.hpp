// A player starts a match when both seats are taken in a match of theirs against a person. That ends the
// seek, the rematch offers and the exclusive challenges that they had made before.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "server/core/refusal.hpp"
#include "server/match/journal.hpp"

namespace daeguk::store {

// How many matches a player has started. A seek or an offer keeps the count as of its making, and its match
// is stored only if that is unchanged: a compare-and-set, which needs no clock that servers agree on.
using StartCount = std::int64_t;

struct Start {
  std::string match;
  const rules::GameType* game = nullptr;
  match::PlayerId player = 0;
  Side side = Side::first;
  StartCount count = 0;                // With this one.
  std::vector<std::string> withdrawn;  // Their exclusive challenges, which their rooms are yet to abort.
  bool hosted =
      false;  // A host site or a tournament made the match, so none of their connections knows of it.
  std::optional<std::string> tournament;
};

// What a seek is paired by.
struct Seeker {
  rating::Rating rating;
  StartCount starts = 0;
};

inline Refusal started_another_match() { return {Code::not_allowed, "you have started another match since"}; }

}  // namespace daeguk::store
