// Takes a request to wherever its match is played.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "protocol/resolve_terms.hpp"
#include "server/accounts/admin_commands.hpp"
#include "server/analysis/search_limiter.hpp"
#include "server/gateway/dependencies.hpp"
#include "server/lobby/lobby.hpp"
#include "server/lobby/match_creator.hpp"

namespace daeguk::gateway {

// A request as it came.
struct RequestContext {
  session::Responder responder;
  std::string_view text;  // Empty after it was deferred, unless the router `needs_request_text`.
  Now received;
};

// A seek that has been accepted.
struct SeekRequest {
  lobby::Candidate candidate;
  match::Terms terms;
  double rating;
  std::string_view text;
};

class MatchRouter : public accounts::AccountListener, public accounts::MatchModerator {
 public:
  // Each returns a refusal, or else sees to the reply. `create` needs a client with a nickname.
  using Refused = std::optional<Refusal>;
  virtual Refused create(const RequestContext& context, const protocol::Create& create) = 0;
  virtual Refused route(const RequestContext& context, protocol::MatchRequest request) = 0;

  // Stores a new match that no connection has asked for, and tells its players.
  virtual void create_unattended(store::Commit commit, Done<store::Committed> done) = 0;
  // Has a match's room abort it, now that the store has marked it as withdrawn.
  virtual void withdraw(const std::string& id) = 0;

  virtual void seek(SeekRequest request) = 0;
  // Answers once the connection's seek can no longer be paired; with a refusal, if it was meanwhile.
  virtual void unseek(const session::Client& client, Done<Nothing> done) = 0;

  virtual void drained(session::Client& client) = 0;
  virtual void disconnected(session::Client& client) = 0;

  virtual std::size_t matches_in_memory() const = 0;
  virtual std::size_t matches_in_play(const rules::GameType& game) const = 0;
  virtual bool needs_request_text() const { return false; }
  // Why clients should connect elsewhere, if they should.
  virtual Refused refuse_connections() const { return std::nullopt; }
};

// What a router builds its parts from, all of which outlasts it. Only the routers' wiring reads this: each
// part is given the few that it uses.
struct RouterWiring {
  const Dependencies& dependencies;
  const protocol::Defaults& defaults;
  TimerQueue& timers;
  session::LocalPresence& presence;
  lobby::Lobby& lobby;
  analysis::SearchLimiter& limiter;
};

}  // namespace daeguk::gateway
