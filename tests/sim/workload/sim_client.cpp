#include "tests/sim/workload/sim_client.hpp"

#include <algorithm>
#include <utility>

#include "tests/sim/invariants/replies.hpp"

namespace daeguk::sim {
namespace {

std::string hello_with(std::string_view key, const std::string& value, bool thin) {
  std::string members = thin ? R"(,"protocol":1,"thin":true)" : R"(,"protocol":1)";
  return value.empty() ? members : members.append(R"(,")").append(key).append(R"(":")").append(value) + '"';
}

}  // namespace

Tab::Tab(const Scene& scene, User& user, std::string name, Millis lag)
    : scene_(scene),
      user_(user),
      name_(std::move(name)),
      lag_(lag),
      connection_(scene.machine.hub().connect(*this, name_)) {}

void Tab::hello(const std::string& token, bool thin) {
  token_hash_ = identity::digest(token);
  player_ = scene_.ledger.owner(token_hash_).value_or(0);
  say({.type = "hello", .more = hello_with("token", token, thin)});
}

void Tab::claim(const std::string& nickname, bool thin) {
  say({.type = "hello", .more = hello_with("nickname", nickname, thin)});
}

void Tab::say(const Request& request) {
  if (!open()) return;
  // A request that is about no match holds up those behind it.
  const bool held =
      std::ranges::any_of(pending_, [](const auto& each) { return each.second.request.match == nullptr; });
  const bool in_time = request.match != nullptr && scene_.referee.sent(request, player_);
  pending_[++last_id_] = {
      request, in_time && !held,
      scene_.machine.store_idle() ? std::optional(scene_.ledger.revision()) : std::nullopt};
  if (request.type == "move" && has_made(request, player_)) scene_.census.count(Seen::resent_move);
  const std::string text = request.text(last_id_);
  scene_.census.count(Seen::request);
  scene_.timeline.note(name_, " > ", text);
  scene_.machine.hub().receive(connection_, text);
}

std::vector<Request> Tab::close() {
  if (!open()) return {};
  scene_.timeline.note(name_, " closes");
  const hub::Connection connection = std::exchange(connection_, nullptr);
  signed_in_ = false;
  if (scene_.machine.up()) scene_.machine.hub().disconnect(connection);
  std::vector<Request> moves;
  for (const auto& [id, pending] : pending_) {
    if (pending.request.type == "move") moves.push_back(pending.request);
  }
  return moves;
}

void Tab::send(hub::Frame frame) {
  const std::string_view text = *frame;
  scene_.timeline.note(name_, " < ", text);
  scene_.timeline.absorb(text);
  require(open(), name_, " is sent a frame after it has closed");
  read_later(text.size());
  const Fields message(text);
  const std::string_view type = message["type"];
  if (type == "ok" || type == "error") {
    take_reply(message);
  } else if (type == "paired") {
    scene_.census.count(Seen::pairing);
    take_seat(message, true);
  } else if (type == "signed-out") {
    signed_in_ = false;
    user_.turned_away(*this, message["reason"]);
  } else if (!message["seq"].empty()) {
    take_event(message);
  }
}

void Tab::read_later(std::size_t bytes) {
  if (lag_ == Millis{} || std::exchange(unsent_, unsent_ + bytes) > 0) return;
  scene_.timeline.after(scene_.timeline.up_to(lag_), [this] {
    unsent_ = 0;
    if (!open()) return;
    const int events_before = events_;
    hub::Gateway::drained(connection_);
    if (events_ != events_before) scene_.census.count(Seen::slow_catch_up);
  });
}

void Tab::take_reply(const Fields& reply) {
  const auto answered = pending_.extract(reply.number("id"));
  require(!answered.empty(), name_, " gets a second reply to request ", reply["id"]);
  const Request& request = answered.mapped().request;
  const std::string_view code = reply["type"] == "ok" ? "ok" : reply["code"];
  if (request.match != nullptr) scene_.referee.replied(request, player_, code);
  if (code != "ok") {
    require(code != "unavailable" || scene_.machine.hearing_of_failure(),
            "the store is unavailable with a sound disk");
    require_fair_refusal(request, player_, code, answered.mapped().in_time);
    const bool shut_out = request.type == "hello" && (code == "bad-token" || code == "banned");
    require(!shut_out || answered.mapped().revision != scene_.ledger.revision() ||
                !scene_.ledger.admits(token_hash_) || scene_.ledger.accounts().at(player_).lapses,
            name_, " is refused a token that is good");
    request.type == "hello" ? user_.turned_away(*this, code) : user_.refused(*this, request, code);
    return;
  }
  require_stored(request, player_);
  if (request.type == "hello") take_hello(reply);
  if (request.type == "watch") take_watch(answered.mapped(), reply);
  if (request.type == "unwatch") feeds_.erase(request.match->key);
  if (request.type == "create" || request.type == "join") take_seat(reply, request.type == "create");
  if (request.type == "rematch" && !reply["match"].empty()) {
    scene_.census.count(Seen::rematch);
    take_seat(reply, true);
  }
}

void Tab::take_hello(const Fields& reply) {
  const std::string token(reply["token"]);
  if (token == "null") return;
  token_hash_ = identity::digest(token);
  player_ = scene_.ledger.owner(token_hash_).value_or(0);
  // A claim can lapse in its own transaction, if the wall clock has just jumped by a day.
  require(player_ != 0 || scene_.timeline.wall_peak() > Timeline::opening + 12h, name_,
          " gets a token that is not stored");
  signed_in_ = player_ != 0;
  signed_in_ ? user_.signed_in(*this, token) : user_.turned_away(*this, "bad-token");
}

void Tab::take_seat(const Fields& message, bool is_new) {
  const History& match = match_of(message);
  const Side side = message["side"] == match.game->sides[Side::first] ? Side::first : Side::second;
  require(match.players[side] == player_, name_, " is told of a seat in ", match.id,
          " that is not stored as theirs");
  feeds_.try_emplace(match.key, Feed{&match, scene_.referee.told(match), is_new ? 0 : match.seq()});
}

void Tab::take_watch(const Pending& pending, const Fields& reply) {
  const History& match = *pending.request.match;
  require(reply.number("seq") == match.seq(), name_, " is shown ", match.id,
          " at another event than the last stored");
  if (!match.waiting()) require_state(match, match.seq(), reply.from("state"));
  if (pending.revision == scene_.ledger.revision()) require_heading(match, scene_.ledger.accounts(), reply);
  const std::int64_t since = pending.request.since.value_or(match.seq());
  feeds_[match.key] = {&match, since, since};
  since < match.seq() ? scene_.census.count(Seen::catch_up) : user_.heard(*this, match, since);
}

void Tab::take_event(const Fields& event) {
  const History& match = match_of(event);
  const std::int64_t seq = event.number("seq");
  const auto feed = feeds_.find(match.key);
  require(feed != feeds_.end(), name_, " is told of ", match.id, ", which it does not watch");
  require(seq - 1 == feed->second.least || seq - 1 == feed->second.most, name_, " gets event ", seq, " of ",
          match.id, " after event ", feed->second.most);
  require_event(match, seq, event);
  feed->second = {&match, seq, seq};
  ++events_;
  user_.heard(*this, match, seq);
}

const History& Tab::match_of(const Fields& message) const {
  const History* match = scene_.ledger.find(message["match"]);
  require(match != nullptr, name_, " is told of the match ", message["match"], ", which is not stored");
  return *match;
}

void Tab::require_up_to_date() const {
  if (!open()) return;
  for (const auto& [id, pending] : pending_)
    require(pending.request.type == "hint" && scene_.machine.searching(), name_, " has no reply to request ",
            id);
  for (const auto& [key, feed] : feeds_) {
    require(unsent_ > 0 || feed.most == feed.match->seq(), name_, " has not been told of event ",
            feed.most + 1, " of ", feed.match->id);
  }
  // A connection may outlive a claim that has lapsed.
  require(!signed_in_ || scene_.ledger.admits(token_hash_) || !scene_.ledger.accounts().contains(player_),
          name_, " is still signed in with a token that has been revoked");
}

}  // namespace daeguk::sim
