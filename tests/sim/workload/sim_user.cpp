#include "tests/sim/workload/sim_user.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "tests/sim/generators.hpp"

namespace daeguk::sim {

SimUser::SimUser(const SimContext& context, std::string name, FinalMoveHook final_move_hook)
    : context_(context),
      random_(context.scheduler.random),
      name_(std::move(name)),
      final_move_hook_(std::move(final_move_hook)),
      max_think_time_(random_.pick(std::array{200ms, 500ms, 500ms, 1500ms})),
      lag_(random_.pick(std::array{0ms, 0ms, 0ms, 150ms, 400ms, 400ms, 600ms})) {}

void SimUser::start() {
  context_.scheduler.after(context_.scheduler.random_delay(1500ms), [this] {
    if (stopped_) return;
    act();
    start();
  });
}

void SimUser::stop() {
  stopped_ = true;
  disconnect();
}

void SimUser::disconnect(const SimServer* server) {
  for (SimClient& client : clients_) {
    if (server == nullptr || server == &client.server()) close(client);
  }
}

SimClient* SimUser::random_client() {
  std::vector<SimClient*> ready;
  for (SimClient& client : clients_) {
    if (client.signed_in()) ready.push_back(&client);
  }
  return ready.empty() ? nullptr : random_.pick(ready);
}

void SimUser::act() {
  SimClient* client = random_client();
  const auto open = std::ranges::count_if(clients_, &SimClient::open);
  if (open == 0 || (open < 3 && !token_.empty() && random_.chance(6))) {
    if (client != nullptr) context_.coverage.hit(Probe::second_connection);
    open_client();
    return;
  }
  if (client == nullptr) return;
  const MatchModel* own =
      random_match([&](const MatchModel& match) { return match.has_player(player_) && !match.ended; });
  if (random_.chance(35)) {
    act_at_random(*client);
  } else if (own == nullptr || random_.chance(own->waiting() ? 80 : 10)) {
    find_match(*client);
  } else {
    act_in_match(*client, *own);
  }
}

void SimUser::find_match(SimClient& client) {
  const MatchModel* open =
      random_match([&](const MatchModel& match) { return match.waiting() && !match.has_player(player_); });
  const Request seek{.type = "seek", .extra_members = random_seek(random_)};
  const Request create{.type = "create", .extra_members = random_terms(random_)};
  const auto& accounts = context_.oracle.accounts();
  if (open != nullptr && open->invited != 0 && random_.chance(20)) {
    client.send_request({.type = "decline", .match = open, .offer = "challenge"});
  } else if (!accounts.empty() && random_.chance(6)) {
    const Account& rival =
        std::next(accounts.begin(), random_.between(0, static_cast<int>(accounts.size()) - 1))->second;
    client.send_request(
        {.type = "create",
         .extra_members =
             concat(R"(,"game":"omok","opponent":"friend","clock":{"main":3},"to":")", rival.nickname, '"')});
  } else if (open != nullptr && random_.chance(75)) {
    client.send_request({.type = "join", .match = open, .extra_members = random_setup(*open->game, random_)});
  } else if (random_.chance(25)) {
    client.send_request(seek);
    // A double tap, or a player who will take whichever match comes first.
    if (random_.chance(50)) send_within(100ms, client, random_.chance(50) ? seek : create);
  } else {
    client.send_request(create);
  }
}

void SimUser::act_in_match(SimClient& client, const MatchModel& match) {
  const std::string_view type =
      random_.pick(std::array{"resign", "takeback", "takeback", "draw", "hint", "hint", "claim", "greet",
                              "join", "watch", "watch", "move", "move", "move", "abort"});
  if (type == "watch") {
    watch(client, match);
  } else if (type == "move") {
    respond(client, match, last_seq_[match.key]);
  } else {
    client.send_request({.type = type,
                         .match = &match,
                         .turn = last_seen_turn(match),
                         .extra_members = type == "greet" ? R"(,"greeting":"oops")" : ""});
  }
}

void SimUser::act_at_random(SimClient& client) {
  const MatchModel* match = random_match([](const MatchModel& /*any*/) { return true; });
  const int roll = random_.between(1, 100);
  if (roll <= 20) {
    close(client);
  } else if (roll <= 32) {
    client.send_request({.type = "rename", .extra_members = R"(,"nickname":")" + new_nickname() + '"'});
  } else if (roll <= 35) {
    client.send_request({.type = "delete-nickname"});
  } else if (roll <= 37) {
    client.send_request({.type = "sign-out", .extra_members = random_.chance(50) ? R"(,"others":true)" : ""});
  } else if (roll <= 40) {
    client.send_request({.type = random_.pick(std::array{"lobby", "unseek", "recovery-code"}),
                         .extra_members = R"(,"game":"janggi")"});
  } else if (roll <= 52 && last_move_) {
    client.send_request(*last_move_);
  } else if (match != nullptr) {
    roll <= 58 ? client.send_request({.type = "unwatch", .match = match}) : watch(client, *match);
  }
}

void SimUser::open_client() {
  SimServer* server = context_.servers.random_open();
  if (server == nullptr) return;
  SimClient& client = clients_.emplace_back(context_, *server, *this,
                                            concat(name_, '/', clients_.size(), '@', server->number()),
                                            random_.chance(25) ? 400ms : 0ms, lag_);
  const bool thin = random_.chance(5);
  token_.empty() ? client.hello_as_new_player(new_nickname(), thin) : client.hello(token_, thin);
  // Some do not wait for the reply to `hello`.
  if (client.player() != 0 && random_.chance(30)) resume(client);
}

void SimUser::close(SimClient& client) {
  for (Request& move : client.close()) unanswered_.push_back(std::move(move));
}

void SimUser::resume(SimClient& client) {
  if (!client.open()) return;
  for (const MatchModel& match : context_.oracle.matches()) {
    if (match.has_player(player_) && (!match.ended || last_seq_[match.key] < match.seq()))
      client.send_request({.type = "watch", .match = &match, .since = last_seq_[match.key]});
  }
  for (const Request& move : std::exchange(unanswered_, {})) client.send_request(move);
}

void SimUser::watch(SimClient& client, const MatchModel& match) {
  Request request{.type = "watch", .match = &match};
  if (random_.chance(60)) request.since = random_.between(0, static_cast<int>(last_seq_[match.key]));
  client.send_request(request);
}

void SimUser::on_signed_in(SimClient& client, const std::string& token) {
  if (token_.empty()) token_ = token;
  player_ = client.player();
  if (random_.chance(2)) send_within(100ms, client, {.type = "become-bot"});
  context_.scheduler.after(context_.scheduler.random_delay(100ms), [this, &client] { resume(client); });
}

void SimUser::on_auth_failure(SimClient& client, std::string_view code) {
  const bool token_ended = code == "bad-token" || code == "signed-out";
  if (code == "deleted" || (token_ended && !context_.oracle.accepts_token(identity::digest(token_))))
    token_.clear();
  context_.scheduler.after(context_.scheduler.random_delay(200ms), [this, &client] { close(client); });
}

void SimUser::on_match_update(SimClient& client, const MatchModel& match, std::int64_t seq) {
  last_seq_[match.key] = std::max(last_seq_[match.key], seq);
  if (seq == match.seq() && match.has_player(client.player())) respond(client, match, seq);
}

void SimUser::on_refusal(SimClient& client, const Request& request, std::string_view code) {
  if (code == "unavailable" && request.type == "move" && random_.chance(80)) send_within(3s, client, request);
}

// What they send may be stale by the time that it arrives, or already is.
void SimUser::respond(SimClient& client, const MatchModel& match, std::int64_t seq) {
  const std::int64_t turn = seq > 0 ? match.events[seq - 1].turn : 0;
  if (match.ended) {
    if (!match.has_player(0) && random_.chance(40))
      send_within(1s, client, {.type = "rematch", .match = &match});
  } else if (match.offer && match.players[*match.offer->side] != player_ && !is_deferred(match)) {
    const std::string_view offer = match.offer->text == "draw" ? "draw" : "takeback";
    send_within(max_think_time_, client,
                {random_.chance(60) ? "accept" : "decline", &match, turn, "", offer});
  } else if (match.player_to_act() == player_ && !match.playing()) {
    send_within(2 * max_think_time_, client,
                {.type = "setup",
                 .match = &match,
                 .extra_members = concat(R"(,"setup":")", random_.pick(match.game->setups), '"')});
  } else if (match.player_to_act() == player_ && !is_deferred(match)) {
    const std::string move = random_move(*match.game, *match.table, random_);
    if (match.control && match.would_end_game(move) && final_move_hook_(match, move)) {
      deferred_turn_ = {&match, match.turn()};
      return;
    }
    last_move_ = {"move", &match, turn, move};
    send_within(max_think_time_, client, *last_move_);
  }
}

void SimUser::send_within(Millis max_delay, SimClient& client, Request request) {
  context_.scheduler.after(lag_ + context_.scheduler.random_delay(max_delay),
                           [&client, request = std::move(request)] { client.send_request(request); });
}

const MatchModel* SimUser::random_match(const std::function<bool(const MatchModel&)>& wanted) {
  std::vector<const MatchModel*> found;
  for (const MatchModel& match : context_.oracle.matches()) {
    if (wanted(match)) found.push_back(&match);
  }
  return found.empty() ? nullptr : random_.pick(found);
}

std::int64_t SimUser::last_seen_turn(const MatchModel& match) {
  const std::int64_t seq = last_seq_[match.key];
  return seq > 0 ? match.events[seq - 1].turn : 0;
}

}  // namespace daeguk::sim
