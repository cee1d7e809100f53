#include "tests/sim/workload/sim_user.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "tests/sim/generators.hpp"

namespace daeguk::sim {

Person::Person(const Scene& scene, std::string name, Tempter tempter)
    : scene_(scene),
      luck_(scene.timeline.luck),
      name_(std::move(name)),
      tempter_(std::move(tempter)),
      thinks_for_(luck_.pick(std::array{200ms, 500ms, 500ms, 1500ms})) {}

void Person::live() {
  scene_.timeline.after(scene_.timeline.up_to(1500ms), [this] {
    if (left_) return;
    if (scene_.machine.up()) act();
    live();
  });
}

void Person::leave() {
  left_ = true;
  cut_off();
}

void Person::cut_off() {
  for (Tab& tab : tabs_) close(tab);
}

Tab* Person::any_tab() {
  std::vector<Tab*> ready;
  for (Tab& tab : tabs_) {
    if (tab.signed_in()) ready.push_back(&tab);
  }
  return ready.empty() ? nullptr : luck_.pick(ready);
}

void Person::act() {
  Tab* tab = any_tab();
  const auto open = std::ranges::count_if(tabs_, &Tab::open);
  if (open == 0 || (open < 3 && !token_.empty() && luck_.chance(6))) {
    if (tab != nullptr) scene_.census.count(Seen::second_tab);
    open_tab();
    return;
  }
  if (tab == nullptr) return;
  const History* own = any_match([&](const History& match) { return match.seats(player_) && !match.ended; });
  if (luck_.chance(35)) {
    potter(*tab);
  } else if (own == nullptr || luck_.chance(own->waiting() ? 80 : 10)) {
    look_for_play(*tab);
  } else {
    meddle(*tab, *own);
  }
}

void Person::look_for_play(Tab& tab) {
  const History* open =
      any_match([&](const History& match) { return match.waiting() && !match.seats(player_); });
  if (open != nullptr && luck_.chance(75)) {
    tab.say({.type = "join", .match = open, .more = any_setup(*open->game, luck_)});
  } else if (luck_.chance(25)) {
    tab.say({.type = "seek", .more = any_seek(luck_)});
  } else {
    tab.say({.type = "create", .more = any_terms(luck_)});
  }
}

void Person::meddle(Tab& tab, const History& match) {
  const std::string_view type =
      luck_.pick(std::array{"resign", "takeback", "takeback", "draw", "hint", "hint", "claim", "greet",
                            "join", "watch", "watch", "move", "move", "move"});
  if (type == "watch") {
    watch(tab, match);
  } else if (type == "move") {
    respond(tab, match, seen_[match.key]);
  } else {
    tab.say({.type = type,
             .match = &match,
             .turn = turn_seen(match),
             .more = type == "greet" ? R"(,"greeting":"oops")" : ""});
  }
}

void Person::potter(Tab& tab) {
  const History* match = any_match([](const History& /*any*/) { return true; });
  const int whim = luck_.between(1, 100);
  if (whim <= 20) {
    close(tab);
  } else if (whim <= 32) {
    tab.say({.type = "rename", .more = R"(,"nickname":")" + new_nickname() + '"'});
  } else if (whim <= 35) {
    tab.say({.type = "delete-nickname"});
  } else if (whim <= 40) {
    tab.say(
        {.type = luck_.pick(std::array{"lobby", "unseek", "recovery-code"}), .more = R"(,"game":"janggi")"});
  } else if (whim <= 52 && last_move_) {
    tab.say(*last_move_);
  } else if (match != nullptr) {
    whim <= 58 ? tab.say({.type = "unwatch", .match = match}) : watch(tab, *match);
  }
}

void Person::open_tab() {
  Tab& tab = tabs_.emplace_back(scene_, *this, name_ + '/' + std::to_string(tabs_.size()),
                                luck_.chance(25) ? 400ms : 0ms);
  const bool thin = luck_.chance(5);
  token_.empty() ? tab.claim(new_nickname(), thin) : tab.hello(token_, thin);
  // Some do not wait for the reply to `hello`.
  if (tab.player() != 0 && luck_.chance(30)) resume(tab);
}

void Person::close(Tab& tab) {
  for (Request& move : tab.close()) unanswered_.push_back(std::move(move));
}

void Person::resume(Tab& tab) {
  if (!tab.open()) return;
  for (const History& match : scene_.ledger.matches()) {
    if (match.seats(player_) && (!match.ended || seen_[match.key] < match.seq()))
      tab.say({.type = "watch", .match = &match, .since = seen_[match.key]});
  }
  for (const Request& move : std::exchange(unanswered_, {})) tab.say(move);
}

void Person::watch(Tab& tab, const History& match) {
  Request request{.type = "watch", .match = &match};
  if (luck_.chance(60)) request.since = luck_.between(0, static_cast<int>(seen_[match.key]));
  tab.say(request);
}

void Person::signed_in(Tab& tab, const std::string& token) {
  if (token_.empty()) token_ = token;
  player_ = tab.player();
  scene_.timeline.after(scene_.timeline.up_to(100ms), [this, &tab] { resume(tab); });
}

void Person::turned_away(Tab& tab, std::string_view code) {
  if (code == "deleted" || (code == "bad-token" && !scene_.ledger.admits(identity::digest(token_))))
    token_.clear();
  scene_.timeline.after(scene_.timeline.up_to(200ms), [this, &tab] { close(tab); });
}

void Person::heard(Tab& tab, const History& match, std::int64_t seq) {
  seen_[match.key] = std::max(seen_[match.key], seq);
  if (seq == match.seq() && match.seats(tab.player())) respond(tab, match, seq);
}

void Person::refused(Tab& tab, const Request& request, std::string_view code) {
  if (code == "unavailable" && request.type == "move" && luck_.chance(80)) say_within(3s, tab, request);
}

// What they send may be stale by the time that it arrives, or already is.
void Person::respond(Tab& tab, const History& match, std::int64_t seq) {
  const std::int64_t turn = seq > 0 ? match.events[seq - 1].turn : 0;
  if (match.ended) {
    if (!match.seats(0) && luck_.chance(40)) say_within(1s, tab, {.type = "rematch", .match = &match});
  } else if (match.offer && match.players[*match.offer->side] != player_ && !held_back(match)) {
    const std::string_view offer = match.offer->text == "draw" ? "draw" : "takeback";
    say_within(thinks_for_, tab, {luck_.chance(60) ? "accept" : "decline", &match, turn, "", offer});
  } else if (match.due() == player_ && !match.playing()) {
    say_within(2 * thinks_for_, tab,
               {.type = "setup",
                .match = &match,
                .more = joined(R"(,"setup":")", luck_.pick(match.game->setups), '"')});
  } else if (match.due() == player_ && !held_back(match)) {
    const std::string move = any_move(*match.game, *match.table, luck_);
    if (match.control && match.would_end(move) && tempter_(match, move)) {
      held_back_ = {&match, match.turn()};
      return;
    }
    last_move_ = {"move", &match, turn, move};
    say_within(thinks_for_, tab, *last_move_);
  }
}

void Person::say_within(Millis most, Tab& tab, Request request) {
  scene_.timeline.after(scene_.timeline.up_to(most),
                        [&tab, request = std::move(request)] { tab.say(request); });
}

const History* Person::any_match(const std::function<bool(const History&)>& wanted) {
  std::vector<const History*> found;
  for (const History& match : scene_.ledger.matches()) {
    if (wanted(match)) found.push_back(&match);
  }
  return found.empty() ? nullptr : luck_.pick(found);
}

std::int64_t Person::turn_seen(const History& match) {
  const std::int64_t seq = seen_[match.key];
  return seq > 0 ? match.events[seq - 1].turn : 0;
}

}  // namespace daeguk::sim
