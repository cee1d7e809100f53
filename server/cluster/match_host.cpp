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
    if (client.deputy != nullptr) client.deputy->refer(id);
  }
}

}  // namespace

void MatchHost::take(store::Epoch from, const letter::ToOwner& letter) {
  Delegation& delegation =
      delegations_.try_emplace(from, Delegation{{hall_.ports.cluster->link(), from}}).first->second;
  const auto hand_on = [&](const auto& each) {
    if constexpr (requires { this->serve(delegation, each); }) {
      serve(delegation, each);
    } else if (const auto line = delegation.lines.find(each.line); line != delegation.lines.end()) {
      serve(line->second, each);
    }
  };
  std::visit(hand_on, letter);
}

void MatchHost::departed(store::Epoch server) {
  const auto gone = delegations_.extract(server);
  if (!gone) return;
  for (const auto& [number, line] : gone.mapped().lines) see_off(*line);
}

void MatchHost::serve(Delegation& from, const letter::Introduce& letter) const {
  std::shared_ptr<RemoteClient>& line = from.lines[letter.line];
  if (!line) line = std::make_shared<RemoteClient>(from.relay, letter.line, letter.address, hall_.ports);
  line->client()->thin = letter.thin != 0;
  line->client()->player = letter.player != 0 ? std::optional(letter.player) : std::nullopt;
}

void MatchHost::serve(Delegation& from, const letter::Order& letter) {
  const auto answer = [relay = from.relay, ticket = letter.ticket](const Expected<std::string>& words) {
    relay.send(letter::Verdict{ticket, words ? 1 : 0, words ? *words : words.error().message});
  };
  const std::string id(letter.match);
  if (letter.what == letter::Order::void_match) {
    floor_.void_match(id, answer);
  } else if (letter.what == letter::Order::resign) {
    floor_.resign(id, letter.player, answer);
  } else if (letter.what == letter::Order::wake) {
    floor_.wake(id);
    answer(std::string());
  } else {
    answer(not_understood());
  }
}

void MatchHost::serve(Delegation& from, const letter::HangUp& letter) {
  if (const auto gone = from.lines.extract(letter.line)) see_off(*gone.mapped());
}

void MatchHost::see_off(RemoteClient& line) {
  line.hang_up();
  floor_.leave(*line.client());
  floor_.withdraw(*line.client());
}

void MatchHost::serve(const Held& line, const letter::Request& letter) {
  protocol::Message message = protocol::parse_message(letter.json, hall_.ports.limits.max_nesting);
  const RequestContext context{
      {line->client(), std::move(message.id), letter.ticket}, letter.json, hall_.now()};
  ++line->client()->unanswered;
  MatchRouter::Refused refusal = not_understood();
  if (!message.request) {
    refusal = message.request.error();
  } else if (auto* at_match = std::get_if<protocol::MatchRequest>(&*message.request)) {
    refusal = floor_.attend(context, std::move(*at_match));
  } else if (const auto* create = std::get_if<protocol::Create>(&*message.request)) {
    refusal = line->client()->player ? floor_.create(context, *create) : nickname_first();
  }
  if (refusal) context.caller.refuse(*refusal);
}

void MatchHost::serve(const Held& line, const letter::Resume& letter) {
  const std::string id(letter.match);
  const auto unless_resumed = [id, weak = std::weak_ptr(line)](const Expected<Nothing>& resumed) {
    if (const auto still = weak.lock(); still && !resumed) still->rebuff(id);
  };
  floor_.rooms().reach_anyway(id).post(
      {.received = hall_.now(), .work = Resume{line->client(), letter.since}, .then = unless_resumed});
}

void MatchHost::serve(const Held& line, const letter::Seek& letter) {
  const std::shared_ptr<Client>& client = line->client();
  // However the seek ends, the matchmaker lets go of it.
  const Quota::Ticket standing(nullptr,
                               [weak = std::weak_ptr(line), ticket = letter.ticket](const void* /*none*/) {
                                 if (const auto still = weak.lock()) still->end_seek(ticket);
                               });
  const protocol::Message message = protocol::parse_message(letter.json, hall_.ports.limits.max_nesting);
  const auto* seek = message.request ? std::get_if<protocol::Seek>(&*message.request) : nullptr;
  auto terms = seek != nullptr && client->player ? resolve_terms(seek->wish, defaults_, hall_.now().utc)
                                                 : not_understood();
  if (!terms) {
    tell_unpaired(*client, terms.error());
    return;
  }
  floor_.seek({{client, {*client->player, seek->wish.setup}, standing},
               std::move(*terms),
               static_cast<double>(letter.rating)});
}

void MatchHost::serve(const Held& line, const letter::Withdraw& /*letter*/) {
  floor_.withdraw(*line->client());
}

void MatchHost::serve(const Held& line, const letter::Drained& /*letter*/) {
  line->drained();
  floor_.drained(*line->client());
}

// One server pairs everybody, and must not come to own all their matches. So it only stores each, and one of
// the two players' servers takes it. A rematch stays where the last match was.
void MatchHost::pair(Pairing pairing) {
  if (pairing.caller.client) {
    floor_.pair(std::move(pairing));
    return;
  }
  const std::string id = identity::new_match_id(hall_.ports.random);
  for (const Side side : both_sides) {
    if (RemotePeer* deputy = pairing.sides[side].client->deputy)
      deputy->propose(id, paired_notice(pairing, id, side));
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
      ports.monitor.match_started(id);
    pairing.then(committed ? Expected<Nothing>(Nothing{}) : committed.error());
  };
  ports.cluster->commit_unowned(std::move(commit), hall_.in_this_era(stored));
}

}  // namespace daeguk::hub
