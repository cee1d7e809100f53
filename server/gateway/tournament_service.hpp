// Runs tournaments. It keeps none of their state: each pass has the store read one, decide and append, and
// then makes the matches that are missing. So any server can go on where another stopped.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "server/core/callback_guard.hpp"
#include "server/gateway/match_router.hpp"

namespace daeguk::gateway {

class TournamentService {
 public:
  // How often it looks for results to hear and rounds to begin, while any tournament is in play and while
  // none is.
  static constexpr Millis poll_in_play = std::chrono::seconds(1);
  static constexpr Millis poll_idle = std::chrono::minutes(1);

  TournamentService(const Dependencies& dependencies, const protocol::Defaults& defaults, TimerQueue& timers,
                    MatchRouter& router);

  // Each returns a refusal, or else sees to the reply. The client has a nickname.
  using Refused = std::optional<Refusal>;
  Refused serve(const session::Responder& responder, const protocol::CreateTournament& create);
  Refused serve(const session::Responder& responder, protocol::TournamentRequest request);

 private:
  struct Waiting {
    session::Responder responder;
    tournament::Command command;
  };

  // One at a time for each tournament. The commands that come meanwhile share the next.
  struct Pass {
    std::vector<Waiting> batch;
    std::vector<Waiting> next;
    int conflicts = 0;
    store::TournamentProgress progress;
    std::size_t being_made = 0;
  };

  void poll();
  void advance(const std::string& id);
  void advanced(const std::string& id, Expected<store::TournamentProgress> progress);
  void make_matches(const std::string& id);
  void finish(const std::string& id, const std::optional<Refusal>& failure = {});
  Now now() const { return dependencies_.runtime.now(); }

  const Dependencies& dependencies_;
  const protocol::Defaults& defaults_;
  MatchRouter& router_;
  std::map<std::string, Pass> passes_;
  Timer poll_timer_;
  CallbackGuard guard_;
};

}  // namespace daeguk::gateway
