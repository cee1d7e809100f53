#include "server/app/tools/load_match.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "server/app/tools/game_arguments.hpp"

namespace daeguk::app {
namespace {

using Json = nlohmann::json;

// A request's type serves as its id, since a client has only one of each under way.
void ask(transport::WsConnection& line, const char* type, Json fields) {
  fields["type"] = fields["id"] = type;
  line.send(fields.dump());
}

}  // namespace

struct LoadPair::Heard : Json {
  explicit Heard(std::string_view text) : Json(parse(text)) {}

  std::string text(const char* key) const {
    return contains(key) && at(key).is_string() ? at(key).get<std::string>() : "";
  }

  // Any refusal but a move's means that the load cannot be what was asked for.
  void throw_if_refused() const {
    if (text("type") != "error") return;
    const bool rationed = text("code") == "rate-limited";
    throw std::runtime_error("the server refused `" + text("id") + "`: " + text("message") +
                             (rationed ? "; start it with --rate-limits off" : ""));
  }
};

LoadPair::LoadPair(LoadRun& run, std::size_t number) : run_(run) {
  for (const Side side : both_sides) {
    players_[side] = &run_.client.connect([this, side](std::string_view text) { hear(side, text); });
    const std::string nickname = run_.tag + (side == Side::first ? 'a' : 'b') + std::to_string(number);
    ask(*players_[side], "hello", {{"protocol", 1}, {"nickname", nickname}});
  }
  create();
}

void LoadPair::create() {
  const std::string_view side = run_.game.sides[Side::first];
  const Json clock{{"main", 86'400}};  // It runs, as in real play, but never out.
  ask(*players_[Side::first], "create",
      {{"game", run_.game.name},
       {"opponent", "friend"},
       {"side", side},
       {"clock", clock},
       {"rules", run_.game.rule_sets.front()}});
}

void LoadPair::add_watcher() {
  watchers_.push_back(&run_.client.connect([this](std::string_view text) {
    // A crowd's events are only counted. Parsing them would delay the moves that are being timed.
    if (text.find(R"("id":)") == std::string_view::npos) {
      run_.events_watched += text.find(R"("seq":)") != std::string_view::npos ? 1 : 0;
      return;
    }
    const Heard reply(text);
    reply.throw_if_refused();
    if (reply.text("id") == "watch" && !run_.playing) run_.on_ready();
  }));
  ask(*watchers_.back(), "hello", {{"protocol", 1}});
  watch(*watchers_.back());
}

void LoadPair::watch(transport::WsConnection& watcher) const { ask(watcher, "watch", {{"match", match_}}); }

void LoadPair::hear(Side side, std::string_view text) {
  const Heard heard(text);
  if (heard.contains("id")) {
    hear_reply(side, heard);
  } else if (heard.contains("seq") && side == (table_ ? table_->to_move() : Side::first)) {
    hear_event(heard);  // Both hear each event, and the one who is to answer it acts.
  }
}

void LoadPair::hear_reply(Side side, const Heard& reply) {
  const std::string request = reply.text("id");
  if (request == "move" && reply.text("type") == "error") {
    ++run_.refusals[reply.text("code")];
    move_at(LoadRun::Clock::now() + std::chrono::seconds(1));
    return;
  }
  reply.throw_if_refused();
  if (request == "create") {
    match_ = reply.text("match");
    ask(*players_[Side::second], "join", {{"match", match_}});
    for (transport::WsConnection* watcher : watchers_) watch(*watcher);
  } else if (request == "move") {
    run_.latencies.add(LoadRun::Clock::now() - sent_[side]);
    run_.on_move();
  }
}

void LoadPair::hear_event(const Heard& event) {
  if (event.text("match") != match_) return;  // The other player's news of the last one.
  const std::string type = event.text("type");
  const Json& state = event.at("state");
  if (type == "started" && !table_) {
    table_ = open_table(run_.game, {.rules = run_.game.rule_sets.front()});
    turn_ = 0;
    run_.playing ? move_when_due() : run_.on_ready();
  } else if (type == "moved" && state.at("turn") == turn_ + 1) {
    if (state.at("position") != table_->position())
      throw std::runtime_error("the server's position differs from ours in match " + match_);
    ++turn_;
    move_.clear();
    if (state.at("phase") == "playing") move_when_due();
  } else if (type == "ended") {
    ++run_.matches_ended;
    match_.clear();
    move_.clear();
    table_.reset();
    create();
  }
}

void LoadPair::play_from(LoadRun::Clock::time_point when) {
  due_ = when;
  move_when_due();
}

void LoadPair::move_when_due() {
  move_at(due_);
  due_ += run_.interval;
}

// The match may end first, on time or by the operator's hand.
void LoadPair::move_at(LoadRun::Clock::time_point when) {
  run_.client.at(when, [this, match = match_] {
    if (table_ && match == match_) move();
  });
}

// The move goes on our table as it is sent, and is sent again if it is refused.
void LoadPair::move() {
  if (move_.empty()) {
    move_ = table_->random_move(run_.random);
    if (!table_->play(move_)) throw std::logic_error("the rules cannot play their own move " + move_);
  }
  const Side mover = other(table_->to_move());
  sent_[mover] = LoadRun::Clock::now();
  ask(*players_[mover], "move", {{"match", match_}, {"turn", turn_}, {"move", move_}});
}

}  // namespace daeguk::app
