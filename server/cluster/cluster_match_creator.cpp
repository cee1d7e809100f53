#include "server/cluster/cluster_match_creator.hpp"

#include <utility>

#include "server/cluster/remote_client.hpp"
#include "server/match/decide.hpp"

namespace daeguk::cluster {
namespace {

// Calls `tell` for each of the two who is still connected, with their notice `paired`.
void for_each_connected(const lobby::Pairing& pairing, const std::string& id,
                        std::invocable<RemoteClient&, std::string> auto tell) {
  for (const Side side : both_sides) {
    if (auto* remote = dynamic_cast<RemoteClient*>(pairing.sides[side].client->peer))
      tell(*remote, lobby::paired_notice(id, *pairing.terms.game, side));
  }
}

}  // namespace

// Nothing is stored until both relays know of it.
void ClusterMatchCreator::create_match(lobby::Pairing pairing) {
  const std::string id = identity::new_match_id(dependencies_.random);
  for_each_connected(pairing, id, [&](RemoteClient& remote, const std::string& notice) {
    remote.pairing_prepared(id, notice);
  });
  const auto& [first, second] = pairing.sides.values;
  presence_.wait_for_servers_of({first.seat.player, second.seat.player},
                                [this, id, pairing] { commit(id, pairing); });
}

void ClusterMatchCreator::commit(const std::string& id, lobby::Pairing pairing) {
  const Now now = dependencies_.runtime.now();
  pairing.terms.created_at = now.utc;
  const auto& [first, second] = pairing.sides.values;
  const auto match = pairing.still_wanted()
                         ? match::Match::open(pairing.terms, dependencies_.limits)
                         : Refusal{Code::not_allowed, "the other player has stopped seeking"};
  const auto entries =
      match ? match::decide(*match, match::Pair{{{first.seat, second.seat}}}, now) : match.error();
  if (!entries) {
    pairing.then(entries.error());
    return;
  }
  store::Commit write{
      id, pairing.terms, 0, *entries, wake_time(*match, *entries), {{first.starts, second.starts}}};
  const auto stored = [this, id, pairing = std::move(pairing)](const Expected<store::Committed>& committed) {
    if (!committed) {
      pairing.then(committed.error());
      return;
    }
    for_each_connected(pairing, id, [&](RemoteClient& remote, std::string notice) {
      remote.send(session::frame_of(std::move(notice)));
      remote.pairing_committed(id);
    });
    if (std::holds_alternative<match::Started>(committed->entries.back().event))
      dependencies_.metrics.match_started(id);
    pairing.then(Nothing{});
    for (const store::Start& start : committed->starts) starts_.started(start);
  };
  directory_.commit_unowned(std::move(write), guard_.wrap(stored));
}

}  // namespace daeguk::cluster
