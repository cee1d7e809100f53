#include "server/gateway/unattended.hpp"

#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::gateway {

Expected<store::Commit> first_commit(match::Terms terms, const match::Pair& seats,
                                     const Dependencies& dependencies) {
  const Now now = dependencies.runtime.now();
  terms.created_at = now.utc;
  const auto match = match::Match::open(terms, dependencies.limits);
  if (!match) return match.error();
  if (const auto outcome = match->table().outcome())
    return Refusal{Code::bad_position, "the game is already over there: " + std::string(outcome->reason)};
  const auto entries = match::decide(*match, seats, now);
  if (!entries) return entries.error();
  return store::Commit{.match = identity::new_match_id(dependencies.random),
                       .terms = std::move(terms),
                       .entries = *entries,
                       .wake_at = wake_time(*match, *entries)};
}

void create_unattended(store::Commit commit, MatchRouter& router, MetricsSink& metrics,
                       Done<std::string> done) {
  auto stored = [&metrics, id = commit.match,
                 done = std::move(done)](const Expected<store::Committed>& committed) {
    if (committed && !committed->same_as &&
        std::holds_alternative<match::Started>(committed->entries.back().event))
      metrics.match_started(id);
    committed ? done(committed->same_as.value_or(id)) : done(committed.error());
  };
  router.create_unattended(std::move(commit), std::move(stored));
}

}  // namespace daeguk::gateway
