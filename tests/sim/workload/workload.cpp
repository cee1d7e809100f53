#include "tests/sim/workload/workload.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "server/core/text.hpp"

namespace daeguk::sim {

Crowd::Crowd(const Scene& scene, int size) : scene_(scene), luck_(scene.timeline.luck) {
  constexpr std::array names{"kim", "lee", "park", "choi", "jung", "kang"};
  const auto tempter = [this](const History& match, const std::string& move) {
    return race_the_flag(match, move);
  };
  for (int i = 0; i < size; ++i) people_.emplace_back(scene, names.at(i), tempter).live();
}

Person* Crowd::find(PlayerId player) {
  const auto found = std::ranges::find(people_, player, &Person::player);
  return player == 0 || found == people_.end() ? nullptr : &*found;
}

void Crowd::say_at(Tick when, Person& person, Request request) {
  scene_.timeline.at(when, [&person, request = std::move(request)] {
    if (Tab* tab = person.any_tab()) tab->say(request);
  });
}

void Crowd::race_to_join() {
  const auto& matches = scene_.ledger.matches();
  const auto open = std::ranges::find_if(matches, &History::waiting);
  if (open == matches.end()) return;
  for (Person& person : people_) say_at(scene_.timeline.tick(), person, {.type = "join", .match = &*open});
}

// The last move, a takeback and a resignation all arrive as the mover's flag falls, or a millisecond before.
bool Crowd::race_the_flag(const History& match, const std::string& move) {
  const auto flag = scene_.referee.flag_time(match);
  Person* mover = find(*match.due());
  Person* rival = find(*match.players[other(match.table->to_move())]);
  if (!flag || mover == nullptr || rival == nullptr || match.allowance() > 5s || luck_.chance(30))
    return false;
  const Tick instant = *flag - Millis(luck_.chance(75) ? 1 : 0);
  const Request takeback{"takeback", &match, match.turn()};
  say_at(instant, *mover, {"move", &match, match.turn(), move});
  say_at(instant, *rival, {"resign", &match});
  say_at(mover == rival ? instant : scene_.timeline.tick(), *rival, takeback);
  if (mover != rival) say_at(instant, *mover, {"accept", &match, match.turn(), "", "takeback"});
  return true;
}

void Crowd::send_admin_command() {
  Person& person = people_[luck_.next() % people_.size()];
  const auto& matches = scene_.ledger.matches();
  const auto account = scene_.ledger.accounts().find(person.player());
  if (account == scene_.ledger.accounts().end() || matches.empty()) return;
  std::vector<std::string> order{luck_.pick(std::array{"ban", "reset-token", "rename", "void", "void"}),
                                 account->second.nickname};
  if (account->second.status == "banned") order[0] = "unban";
  if (order[0] == "rename") order.push_back("renamed" + std::to_string(++renames_));
  if (order[0] == "void") order[1] = matches[luck_.next() % matches.size()].id;
  scene_.timeline.note("the operator orders: ", listed(order));
  scene_.machine.hub().administer(order, [this, &person](const Expected<std::string>& answer) {
    scene_.timeline.note("the operator hears: ", answer ? *answer : answer.error().message);
    if (!answer) return;
    scene_.census.count(Seen::order);
    if (answer->starts_with("token: "))
      person.take_token(std::string(*cut(cut(*answer, '\n').before, ' ').after));
  });
}

}  // namespace daeguk::sim
