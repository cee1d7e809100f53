// Something for a room to do.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "protocol/requests.hpp"
#include "server/analysis/searcher.hpp"
#include "server/identity/nickname.hpp"
#include "server/session/responder.hpp"
#include "server/store/starts.hpp"

namespace daeguk::rooms {

// Goes on with a subscription that began in an earlier room of the match. The client did not ask, and gets no
// reply.
struct Resume {
  std::shared_ptr<session::Client> client;
  std::int64_t since;
};

// The store has withdrawn this exclusive challenge.
struct Withdraw {};

// What is not a command is answered by the room itself, and stores nothing.
using Work = std::variant<match::Command, protocol::Hint, protocol::Watch, protocol::Unwatch, protocol::Greet,
                          protocol::Rematch, protocol::DeclineRematch, Resume, Withdraw>;

// The work that a request asks for. `who` is none for a connection with no nickname, and `lag` is its own.
Expected<Work> work_for(protocol::Action action, std::optional<match::PlayerId> who, Millis lag = {});

struct Task {
  session::Responder responder;
  Now received;  // A move is timed as it arrives, however long it then waits.
  Work work;
  std::optional<match::PlayerId> player;            // Who the client was then; they may be signed out by now.
  std::shared_ptr<const analysis::Answer> hint;     // What a TakeHint hands over.
  BySide<std::shared_ptr<session::Client>> paired;  // For a Pair, the two connections.
  Done<Nothing> then;                               // For a command that the server or its operator waits on.
  // For a Pair. See `store::Commit`.
  BySide<std::optional<store::StartCount>> expected_starts;
  std::optional<identity::Nickname> to;  // For a Create: the only player who may join.

  // Tells all who wait on it.
  void refuse(const Refusal& refusal) const;
};

}  // namespace daeguk::rooms
