// Where matches are played, as the rest of the hub sees it: in this server's rooms, or in any server's.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "server/hub/hall.hpp"

namespace daeguk::hub {

// A request as it came.
struct RequestContext {
  Responder responder;
  std::string_view text;
  Now received;
};

// A seek that has been accepted.
struct SeekRequest {
  Candidate candidate;
  match::Terms terms;
  double rating;
  std::string_view text;
};

class MatchRouter {
 public:
  virtual ~MatchRouter() = default;

  // Each returns a refusal, or else sees to the reply. `create` needs a caller with a nickname.
  using Refused = std::optional<Refusal>;
  virtual Refused create(const RequestContext& context, const protocol::Create& create) = 0;
  virtual Refused attend(const RequestContext& context, protocol::MatchRequest request) = 0;

  virtual void seek(SeekRequest wish) = 0;
  virtual void cancel_seek(const Client& client) = 0;
  virtual void pair(Pairing pairing) = 0;
  // To all of a player's connections, after any reply that is on its way to them.
  virtual void tell(match::PlayerId player, const Frame& notice) = 0;

  // The connection has said hello, or been signed out. `player` is who has come or gone with it.
  virtual void recognise(const Client& /*client*/, std::optional<match::PlayerId> /*player*/) {}
  virtual void drained(Client& client) = 0;
  // The connection has gone.
  virtual void leave(Client& client) = 0;

  // Brings a match into memory, where the lobby can list it.
  virtual void wake(const std::string& id) = 0;
  // For the operator. `done` gets what to tell them. A match that is already over counts as resigned.
  virtual void resign(const std::string& id, match::PlayerId player, const Done<std::string>& done) = 0;
  virtual void void_match(const std::string& id, const Done<std::string>& done) = 0;

  // Does what is due, and returns when to be called again.
  virtual Tick on_time() = 0;
  virtual std::size_t matches_in_memory() const = 0;
  // See `Gateway::stranded`.
  virtual bool stranded() const { return false; }
};

}  // namespace daeguk::hub
