#include "server/cluster/match_host.hpp"

#include <utility>

#include "protocol/parse.hpp"
#include "server/match/decide.hpp"

namespace daeguk::hub {
namespace {

Refusal not_understood() {
  return {Code::bad_request, "the server that has this match does not know that request"};
}

std::string paired_notice(const Pairing& pairing, const std::string& id, Side side) {
  return protocol::notice("paired", [&](JsonWriter& out) {
    out.field("match", id).field("side", pairing.terms.game->sides[side]);
  });
}

void tell_paired(const Pairing& pairing, const std::string& id) {
  for (const Side side : both_sides) {
    const Client& client = *pairing.sides[side].client;
    client.send(frame_of(paired_notice(pairing, id, side)));
    if (client.deputy != nullptr) client.deputy->commit_pairing(id);
  }
}

}  // namespace

void MatchHost::handle(store::Epoch from, const wire::ToHost& message) {
  Delegation& delegation =
      delegations_.try_emplace(from, Delegation{{hall_.ports.cluster->bus(), from}}).first->second;
  const auto forward_to_session = [&](const auto& each) {
    if constexpr (requires { this->serve(delegation, each); }) {
      serve(delegation, each);
    } else if (const auto session = delegation.sessions.find(each.session);
               session != delegation.sessions.end()) {
      serve(session->second, each);
    }
  };
  std::visit(forward_to_session, message);
}

void MatchHost::departed(store::Epoch server) {
  const auto gone = delegations_.extract(server);
  if (!gone) return;
  for (const auto& [number, session] : gone.mapped().sessions) see_off(*session);
}

void MatchHost::serve(Delegation& from, const wire::Identify& message) const {
  std::shared_ptr<RemoteClient>& session = from.sessions[message.session];
  if (!session)
    session = std::make_shared<RemoteClient>(from.relay, message.session, message.address, hall_.ports);
  session->client()->thin = message.thin != 0;
  session->client()->player = message.player != 0 ? std::optional(message.player) : std::nullopt;
}

void MatchHost::serve(Delegation& from, const wire::Command& message) {
  const auto answer = [relay = from.relay,
                       request_id = message.request_id](const Expected<std::string>& text) {
    relay.send(wire::CommandResult{request_id, text ? 1 : 0, text ? *text : text.error().message});
  };
  const std::string id(message.match);
  if (message.what == wire::Command::void_match) {
    floor_.void_match(id, answer);
  } else if (message.what == wire::Command::resign) {
    floor_.resign(id, message.player, answer);
  } else if (message.what == wire::Command::wake) {
    floor_.wake(id);
    answer(std::string());
  } else {
    answer(not_understood());
  }
}

void MatchHost::serve(Delegation& from, const wire::Disconnect& message) {
  if (const auto gone = from.sessions.extract(message.session)) see_off(*gone.mapped());
}

void MatchHost::see_off(RemoteClient& session) {
  session.disconnect();
  floor_.leave(*session.client());
  floor_.cancel_seek(*session.client());
}

void MatchHost::serve(const Held& session, const wire::Request& message) {
  protocol::Message parsed = protocol::parse_message(message.json, hall_.ports.limits.max_nesting);
  const RequestContext context{
      {session->client(), std::move(parsed.id), message.request_id}, message.json, hall_.now()};
  ++session->client()->unanswered;
  MatchRouter::Refused refusal = not_understood();
  if (!parsed.request) {
    refusal = parsed.request.error();
  } else if (auto* at_match = std::get_if<protocol::MatchRequest>(&*parsed.request)) {
    refusal = floor_.attend(context, std::move(*at_match));
  } else if (const auto* create = std::get_if<protocol::Create>(&*parsed.request)) {
    refusal = session->client()->player ? floor_.create(context, *create) : nickname_first();
  }
  if (refusal) context.responder.refuse(*refusal);
}

void MatchHost::serve(const Held& session, const wire::Resume& message) {
  const std::string id(message.match);
  const auto unless_resumed = [id, weak = std::weak_ptr(session)](const Expected<Nothing>& resumed) {
    if (const auto still = weak.lock(); still && !resumed) still->resume_failed(id);
  };
  floor_.rooms().reach_anyway(id).post(
      {.received = hall_.now(), .work = Resume{session->client(), message.since}, .then = unless_resumed});
}

void MatchHost::serve(const Held& session, const wire::Seek& message) {
  const std::shared_ptr<Client>& client = session->client();
  // However the seek ends, the matchmaker lets go of it.
  const Quota::Ticket standing(
      nullptr, [weak = std::weak_ptr(session), request_id = message.request_id](const void* /*none*/) {
        if (const auto still = weak.lock()) still->end_seek(request_id);
      });
  const protocol::Message parsed = protocol::parse_message(message.json, hall_.ports.limits.max_nesting);
  const auto* seek = parsed.request ? std::get_if<protocol::Seek>(&*parsed.request) : nullptr;
  auto terms = seek != nullptr && client->player ? resolve_terms(seek->wish, defaults_, hall_.now().utc)
                                                 : not_understood();
  if (!terms) {
    tell_unpaired(*client, terms.error());
    return;
  }
  floor_.seek({{client, {*client->player, seek->wish.setup}, standing},
               std::move(*terms),
               static_cast<double>(message.rating)});
}

void MatchHost::serve(const Held& session, const wire::CancelSeek& /*message*/) {
  floor_.cancel_seek(*session->client());
}

void MatchHost::serve(const Held& session, const wire::Drained& /*message*/) {
  session->drained();
  floor_.drained(*session->client());
}

// One server pairs everybody, and must not come to own all their matches. So it only stores each, and one of
// the two players' servers takes it. A rematch stays where the last match was.
void MatchHost::pair(Pairing pairing) {
  if (pairing.responder.client) {
    floor_.pair(std::move(pairing));
    return;
  }
  const std::string id = identity::new_match_id(hall_.ports.random);
  for (const Side side : both_sides) {
    if (RemotePeer* deputy = pairing.sides[side].client->deputy)
      deputy->prepare_pairing(id, paired_notice(pairing, id, side));
  }
  // Nothing is stored until both relays know of it.
  const auto& [first, second] = pairing.sides.values;
  hall_.call_roll({first.seat.player, second.seat.player},
                  [this, id, pairing] { store_unowned(id, pairing); });
}

void MatchHost::store_unowned(const std::string& id, Pairing pairing) {
  const Ports& ports = hall_.ports;
  const Now now = hall_.now();
  pairing.terms.created_at = now.utc;
  const auto& [first, second] = pairing.sides.values;
  const auto match = pairing.still_wanted()
                         ? match::Match::open(pairing.terms, ports.limits)
                         : Refusal{Code::not_allowed, "the other player has stopped seeking"};
  const auto entries =
      match ? match::decide(*match, match::Pair{{{first.seat, second.seat}}}, now) : match.error();
  if (!entries) {
    pairing.then(entries.error());
    return;
  }
  store::Commit commit{id, pairing.terms, 0, *entries, wake_time(*match, *entries)};
  const auto stored = [id, &ports,
                       pairing = std::move(pairing)](const Expected<store::Committed>& committed) {
    if (committed) tell_paired(pairing, id);
    if (committed && std::holds_alternative<match::Started>(committed->entries.back().event))
      ports.metrics.match_started(id);
    pairing.then(committed ? Expected<Nothing>(Nothing{}) : committed.error());
  };
  ports.cluster->commit_unowned(std::move(commit), hall_.in_this_era(stored));
}

}  // namespace daeguk::hub
