#include "server/gateway/host_matches.hpp"

#include <utility>

#include "server/gateway/unattended.hpp"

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
  const auto terms = protocol::resolve_terms(request.create, defaults_, dependencies_.runtime.now().utc);
  match::Pair pair{};
  for (const Side side : both_sides) pair.seats[side] = {players[side], request.setups[side]};
  auto commit = terms ? first_commit(*terms, pair, dependencies_) : terms.error();
  if (commit) commit->reference = store::Reference{request.reference, digest_of(request)};
  return commit;
}

void HostMatches::seat(const protocol::HostMatch& request, BySide<match::PlayerId> players,
                       const Done<std::string>& done) {
  create_unattended(*commit_for(request, players), router_, dependencies_.metrics, done);
}

}  // namespace daeguk::gateway
