// The hints being searched for in one match.
#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>

#include "server/hub/scoped_search.hpp"
#include "server/hub/search_limiter.hpp"
#include "server/match/match.hpp"
#include "server/session/client.hpp"

namespace daeguk::hub {

class Hints {
 public:
  // Gets a hint that is ready, and the command that must be stored before the player may see it.
  using Found = std::function<void(Responder, match::TakeHint, std::string move)>;

  // Refuses the caller, or starts a search.
  void ask(const Responder& responder, match::PlayerId player, const match::Match& match, Now now,
           SearchLimiter& limiter, const Ports& ports, Found found);
  // Stops the searches whose caller has gone, and refuses those whose turn has passed.
  void follow(const match::Match& match, Now now);
  bool empty() const { return pending_.empty(); }

 private:
  struct Pending {
    Responder responder;
    match::TakeHint take;
    Quota::Ticket ticket;
    std::optional<ScopedSearch> search;
  };

  std::list<Pending> pending_;
};

}  // namespace daeguk::hub
