#include "tests/sim/workload/sim_client.hpp"

#include <algorithm>
#include <utility>

#include "tests/sim/invariants/replies.hpp"

namespace daeguk::sim {
namespace {

std::string hello_members(std::string_view key, const std::string& value, bool thin) {
  std::string members = thin ? R"(,"protocol":1,"thin":true)" : R"(,"protocol":1)";
  return value.empty() ? members : members.append(R"(,")").append(key).append(R"(":")").append(value) + '"';
}

}  // namespace

SimClient::SimClient(const SimContext& context, SimServer& server, ClientListener& listener, std::string name,
                     Millis max_read_delay, Millis lag)
    : context_(context),
      server_(server),
      listener_(listener),
      name_(std::move(name)),
      max_read_delay_(max_read_delay),
      lag_(lag),
      measured_(context.checker.lag.add_connection()),
      connection_(server.gateway().connect(*this, name_)) {}

void SimClient::hello(const std::string& token, bool thin) {
  token_hash_ = identity::digest(token);
  player_ = context_.oracle.token_owner(token_hash_).value_or(0);
  send_request({.type = "hello", .extra_members = hello_members("token", token, thin)});
}

void SimClient::hello_as_new_player(const std::string& nickname, bool thin) {
  send_request({.type = "hello", .extra_members = hello_members("nickname", nickname, thin)});
}

void SimClient::send_request(const Request& request) {
  if (!open()) return;
  // Nobody else knows yet whose connection this is, so a stall could not be refunded to them.
  if (server_.process().stalled() && !signed_in_) {
    server_.process().run([this, request] { send_request(request); });
    return;
  }
  // A request that is about no match holds up those behind it.
  const bool blocked =
      std::ranges::any_of(pending_, [](const auto& each) { return each.second.request.match == nullptr; });
  const bool in_time = request.match != nullptr && context_.checker.on_request(request, player_, measured_);
  context_.seats.on_request(request, player_);
  const bool idle = context_.servers.idle();
  const bool stored = request.match != nullptr && is_stored(request, player_);
  pending_[++last_id_] = {request,
                          in_time && !blocked && context_.servers.know_each_other(),
                          idle ? std::optional(context_.oracle.revision()) : std::nullopt,
                          idle && request.match != nullptr ? request.match->seq() : 0,
                          stored,
                          stored};
  if (request.type == "move" && is_move_stored(request, player_)) context_.coverage.hit(Probe::resent_move);
  const std::string text = request.text(last_id_);
  context_.coverage.hit(Probe::request);
  context_.scheduler.trace(name_, " > ", text);
  deliver([text](gateway::Gateway& gateway, const auto& connection) { gateway.receive(connection, text); });
}

// What is sent to a stalled server waits in its socket.
void SimClient::deliver(std::function<void(gateway::Gateway&, const gateway::ClientHandle&)> arrive) {
  if (!server_.up()) return;
  server_.process().run([this, connection = connection_, arrive = std::move(arrive)] {
    arrive(server_.gateway(), connection);
  });
}

void SimClient::after_write() {
  if (!open()) return;
  for (auto& [id, pending] : pending_)
    pending.stored_since |= pending.request.match != nullptr && is_stored(pending.request, player_);
}

std::vector<Request> SimClient::close() {
  if (!open()) return {};
  context_.scheduler.trace(name_, " closes");
  deliver([this](gateway::Gateway& gateway, const auto& connection) {
    closed_on_server_ = true;
    gateway.disconnect(connection);
  });
  connection_ = nullptr;
  signed_in_ = false;
  measured_.player.reset();
  std::vector<Request> moves;
  for (const auto& [id, pending] : pending_) {
    if (pending.request.type == "move") moves.push_back(pending.request);
  }
  return moves;
}

void SimClient::send(session::Frame frame) {
  const std::string_view text = *frame;
  context_.scheduler.trace(name_, " < ", text);
  context_.scheduler.add_to_digest(text);
  require(!closed_on_server_, name_, " is sent a frame after it has closed");
  if (!open()) return;
  schedule_read(text.size());
  if (lag_ > Millis{}) answer_ping();
  const JsonView message(text);
  const std::string_view type = message["type"];
  if (type == "ok" || type == "error") {
    handle_reply(message);
  } else if (type == "paired") {
    context_.coverage.hit(Probe::pairing);
    // A `join` that is already on its way subscribes first, from the latest event.
    handle_seat(message, std::ranges::none_of(pending_, [&](const auto& entry) {
                  const Request& request = entry.second.request;
                  return request.type == "join" && request.match == &match_of(message);
                }));
  } else if (type == "signed-out") {
    const bool by_token = message["reason"] == "signed-out" || message["reason"] == "revoked";
    require(!by_token || !context_.oracle.accepts_token(token_hash_), name_,
            " is signed out, but its token is still good");
    signed_in_ = false;
    measured_.player.reset();
    listener_.on_auth_failure(*this, message["reason"]);
  } else if (!message["seq"].empty()) {
    handle_event(message);
  }
}

// As the transport does, it asks for a ping to send with the frame.
void SimClient::answer_ping() {
  const auto payload = server_.gateway().start_ping(connection_);
  if (!payload) return;
  context_.scheduler.after(lag_, [this, payload = *payload] {
    if (!open() || server_.process().stalled()) return;
    server_.gateway().receive_pong(connection_, payload);
    context_.checker.lag.measured(measured_, lag_, context_.scheduler.tick());
  });
}

void SimClient::schedule_read(std::size_t bytes) {
  if (max_read_delay_ == Millis{} || std::exchange(unsent_, unsent_ + bytes) > 0) return;
  context_.scheduler.after(context_.scheduler.random_delay(max_read_delay_), [this] {
    if (!open()) return;
    deliver([this](gateway::Gateway& gateway, const auto& connection) {
      unsent_ = 0;
      const int events_before = events_;
      gateway.drained(connection);
      if (events_ != events_before) context_.coverage.hit(Probe::slow_catch_up);
    });
  });
}

void SimClient::handle_reply(const JsonView& reply) {
  const auto answered = pending_.extract(reply.number("id"));
  require(!answered.empty(), name_, " gets a second reply to request ", reply["id"]);
  const Request& request = answered.mapped().request;
  const std::string_view code = reply["type"] == "ok" ? "ok" : reply["code"];
  if (request.match != nullptr) context_.checker.on_reply(request, player_, code);
  const bool clustered = context_.servers.clustered();
  const bool unknown = clustered && code == "unavailable";
  // An offer whose outcome is unknown may still be on its way to a stalled owner.
  if (!unknown || request.type != "rematch")
    context_.seats.on_reply(request, player_, unknown || (code == "ok" && reply["match"].empty()));
  if (request.type == "abort" && code == "not-allowed") context_.coverage.hit(Probe::late_abort);
  if (code != "ok") {
    handle_refusal(answered.mapped(), code);
    return;
  }
  if (request.match != nullptr) {
    require(clustered ? answered.mapped().stored_since : is_stored(request, player_), request.type, " in ",
            request.match->id, " is acknowledged, but not stored");
  }
  if (request.type == "hello") handle_hello(reply);
  if (request.type == "watch") handle_watch(answered.mapped(), reply);
  if (request.type == "unwatch") subscriptions_.erase(request.match->key);
  if (request.type == "create" || request.type == "join") handle_seat(reply, request.type == "create");
  if (request.type == "rematch" && !reply["match"].empty()) {
    context_.coverage.hit(Probe::rematch);
    handle_seat(reply, true);
  }
}

void SimClient::handle_refusal(const Pending& pending, std::string_view code) {
  const Request& request = pending.request;
  const bool clustered = context_.servers.clustered();
  require(code != "unavailable" || clustered || server_.delivering_failure(),
          "the store is unavailable with no disk fault");
  const bool stored =
      request.type == "move" && (clustered ? pending.stored_when_sent : is_stored(request, player_));
  require_valid_refusal(request, code, pending.in_time, stored);
  const bool auth_failed = request.type == "hello" && (code == "bad-token" || code == "banned");
  require(!auth_failed || pending.revision != context_.oracle.revision() ||
              !context_.oracle.accepts_token(token_hash_) || context_.oracle.accounts().at(player_).lapses,
          name_, " is refused a valid token");
  request.type == "hello" ? listener_.on_auth_failure(*this, code)
                          : listener_.on_refusal(*this, request, code);
}

void SimClient::handle_hello(const JsonView& reply) {
  const std::string token(reply["token"]);
  if (token == "null") return;
  token_hash_ = identity::digest(token);
  player_ = context_.oracle.token_owner(token_hash_).value_or(0);
  // A claim can lapse in its own transaction, if the wall clock has just jumped by a day.
  require(player_ != 0 || context_.scheduler.has_jumped_far(), name_, " gets a token that is not stored");
  signed_in_ = player_ != 0;
  if (signed_in_) measured_.player = player_;
  signed_in_ ? listener_.on_signed_in(*this, token) : listener_.on_auth_failure(*this, "bad-token");
}

void SimClient::handle_seat(const JsonView& message, bool is_new) {
  const MatchModel& match = match_of(message);
  const Side side = message["side"] == match.game->sides[Side::first] ? Side::first : Side::second;
  require(match.players[side] == player_, name_, " is told of a seat in ", match.id,
          " that is not stored as theirs");
  const std::int64_t least = context_.servers.clustered() ? 0 : context_.checker.delivered_seq(match);
  subscriptions_.try_emplace(match.key, Subscription{&match, least, is_new ? 0 : match.seq()});
}

void SimClient::handle_watch(const Pending& pending, const JsonView& reply) {
  const MatchModel& match = *pending.request.match;
  const std::int64_t seq = reply.number("seq");
  require(seq <= match.seq() && seq >= (context_.servers.clustered() ? pending.seq : match.seq()), name_,
          " is shown ", match.id, " at another event than the last stored");
  if (seq > 0) require_state(match, seq, reply.from("state"));
  if (pending.revision == context_.oracle.revision() && seq == match.seq())
    require_match_header(match, context_.oracle.accounts(), reply);
  const std::int64_t since = pending.request.since.value_or(seq);
  subscriptions_[match.key] = {&match, since, since};
  since < seq ? context_.coverage.hit(Probe::catch_up) : listener_.on_match_update(*this, match, since);
}

void SimClient::handle_event(const JsonView& event) {
  const MatchModel& match = match_of(event);
  const std::int64_t seq = event.number("seq");
  const auto subscription = subscriptions_.find(match.key);
  require(subscription != subscriptions_.end(), name_, " is told of ", match.id, ", which it does not watch");
  require(seq > subscription->second.min_seq && seq - 1 <= subscription->second.max_seq, name_,
          " gets event ", seq, " of ", match.id, " after event ", subscription->second.max_seq);
  require_event(match, seq, event);
  subscription->second = {&match, seq, seq};
  ++events_;
  listener_.on_match_update(*this, match, seq);
}

const MatchModel& SimClient::match_of(const JsonView& message) const {
  const MatchModel* match = context_.oracle.find(message["match"]);
  require(match != nullptr, name_, " is told of the match ", message["match"], ", which is not stored");
  return *match;
}

void SimClient::require_up_to_date() const {
  if (!open()) return;
  for (const auto& [id, pending] : pending_)
    require(pending.request.type == "hint" && context_.servers.searching(), name_,
            " has no reply to request ", id);
  for (const auto& [key, subscription] : subscriptions_) {
    require(unsent_ > 0 || subscription.max_seq == subscription.match->seq(), name_,
            " has not been told of event ", subscription.max_seq + 1, " of ", subscription.match->id);
  }
  // A connection may outlive a claim that has lapsed.
  require(!signed_in_ || context_.oracle.accepts_token(token_hash_) ||
              !context_.oracle.accounts().contains(player_),
          name_, " is still signed in with a token that has been revoked");
}

}  // namespace daeguk::sim
