#include "server/gateway/host_matches.hpp"

#include <utility>

#include "server/match/decide.hpp"

namespace daeguk::gateway {
namespace {

// Of what was asked, not of what the defaults made of it. Names may change between two tries.
std::string digest_of(const protocol::HostMatch& request) {
  const protocol::Create& create = request.create;
  return identity::digest(protocol::object_of([&](JsonWriter& out) {
    out.field("game", create.board.game)
        .field("rules", create.board.rules)
        .field("position", create.board.position);
    out.field("handicap", create.handicap).field("public", create.is_public).field("casual", create.casual);
    if (create.clock_given) protocol::write_time_control(out, "clock", create.clock);
    for (const Side side : both_sides)
      out.field("sub", request.users[side].sub).field("setup", request.setups[side]);
  }));
}

}  // namespace

void HostMatches::create(const protocol::HostMatch& request, const Done<std::string>& done) {
  // Bad terms are refused before any player is made.
  if (const auto trial = commit_for(request, {{1, 2}}); !trial) {
    done(trial.error());
    return;
  }
  const auto with_first = [this, request, done](const Expected<store::Player>& first) {
    if (!first) {
      done(first.error());
      return;
    }
    accounts_.follow_host(request.users[Side::second], std::nullopt,
                          [this, request, done, id = first->id](const Expected<store::Player>& second) {
                            second ? seat(request, {{id, second->id}}, done) : done(second.error());
                          });
  };
  accounts_.follow_host(request.users[Side::first], std::nullopt, with_first);
}

Expected<store::Commit> HostMatches::commit_for(const protocol::HostMatch& request,
                                                BySide<match::PlayerId> players) const {
  const Now now = dependencies_.runtime.now();
  auto terms = protocol::resolve_terms(request.create, defaults_, now.utc);
  const auto match = terms ? match::Match::open(*terms, dependencies_.limits) : terms.error();
  if (!match) return match.error();
  if (const auto outcome = match->table().outcome())
    return Refusal{Code::bad_position, "the game is already over there: " + std::string(outcome->reason)};
  match::Pair pair{};
  for (const Side side : both_sides) pair.seats[side] = {players[side], request.setups[side]};
  const auto entries = match::decide(*match, pair, now);
  if (!entries) return entries.error();
  return store::Commit{.match = identity::new_match_id(dependencies_.random),
                       .terms = std::move(*terms),
                       .entries = *entries,
                       .wake_at = wake_time(*match, *entries),
                       .reference = store::Reference{request.reference, digest_of(request)}};
}

void HostMatches::seat(const protocol::HostMatch& request, BySide<match::PlayerId> players,
                       const Done<std::string>& done) {
  store::Commit commit = *commit_for(request, players);
  auto stored = [&metrics = dependencies_.metrics, id = commit.match,
                 done](const Expected<store::Committed>& committed) {
    if (committed && !committed->same_as &&
        std::holds_alternative<match::Started>(committed->entries.back().event))
      metrics.match_started(id);
    committed ? done(committed->same_as.value_or(id)) : done(committed.error());
  };
  router_.create_unattended(std::move(commit), std::move(stored));
}

}  // namespace daeguk::gateway
