// What the operator can do to a match, wherever it is played.
#pragma once

#include <string>

#include "server/core/refusal.hpp"
#include "server/match/journal.hpp"
#include "server/session/presence.hpp"

namespace daeguk::accounts {

// `done` gets what to tell the operator.
class MatchModerator {
 public:
  virtual ~MatchModerator() = default;
  // Of all the servers that share the matches.
  virtual const session::Presence& presence() const = 0;
  // A match that is already over counts as resigned.
  virtual void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) = 0;
  virtual void void_match(const std::string& id, const Done<std::string>& done) = 0;
};

}  // namespace daeguk::accounts
