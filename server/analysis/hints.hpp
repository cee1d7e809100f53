// The hints being searched for in one match.
#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>

#include "server/analysis/scoped_search.hpp"
#include "server/analysis/search_limiter.hpp"
#include "server/identity/secrets.hpp"
#include "server/match/match.hpp"
#include "server/session/responder.hpp"

namespace daeguk::analysis {

class Hints {
 public:
  // Gets a hint that is ready, and the command that must be stored before the player may see it.
  using Found = std::function<void(session::Responder, match::TakeHint, Expected<Answer> hint)>;

  Hints(SearchLimiter& limiter, const identity::Random& random) : limiter_(limiter), random_(random) {}

  // Returns a refusal, or else starts a search.
  std::optional<Refusal> request(const session::Responder& responder, match::PlayerId player,
                                 const match::Match& match, Now now, Found found);
  // Stops the searches whose player has gone, and refuses those whose turn has passed.
  void drop_stale(const match::Match& match, Now now);
  bool empty() const { return pending_.empty(); }

 private:
  struct Pending {
    session::Responder responder;
    match::TakeHint take;
    std::optional<ScopedSearch> search;
  };

  SearchLimiter& limiter_;
  const identity::Random& random_;
  std::list<Pending> pending_;
};

}  // namespace daeguk::analysis
