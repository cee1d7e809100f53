#include "tests/sim/workload/workload.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "server/core/text.hpp"

namespace daeguk::sim {

Workload::Workload(const SimContext& context, int user_count)
    : context_(context), random_(context.scheduler.random) {
  constexpr std::array names{"kim", "lee", "park", "choi", "jung", "kang"};
  const auto final_move_hook = [this](const MatchModel& match, const std::string& move) {
    return race_the_flag(match, move);
  };
  for (int i = 0; i < user_count; ++i) users_.emplace_back(context, names.at(i), final_move_hook).start();
}

SimUser* Workload::find(PlayerId player) {
  const auto found = std::ranges::find(users_, player, &SimUser::player);
  return player == 0 || found == users_.end() ? nullptr : &*found;
}

void Workload::send_at(Tick when, SimUser& user, Request request) {
  context_.scheduler.at(when, [&user, request = std::move(request)] {
    if (SimClient* client = user.random_client()) client->send_request(request);
  });
}

void Workload::race_to_join() {
  const auto& matches = context_.oracle.matches();
  const auto open = std::ranges::find_if(matches, &MatchModel::waiting);
  if (open == matches.end()) return;
  for (SimUser& user : users_) send_at(context_.scheduler.tick(), user, {.type = "join", .match = &*open});
}

// The last move, a takeback and a resignation all arrive as the mover's flag falls, or a millisecond before.
bool Workload::race_the_flag(const MatchModel& match, const std::string& move) {
  const auto flag = context_.checker.flag_time(match);
  SimUser* mover = find(*match.player_to_act());
  SimUser* opponent = find(*match.players[other(match.table->to_move())]);
  if (!flag || mover == nullptr || opponent == nullptr || match.time_available() > 5s || random_.chance(30))
    return false;
  const Tick instant = *flag - Millis(random_.chance(75) ? 1 : 0);
  const Request takeback{"takeback", &match, match.turn()};
  send_at(instant, *mover, {"move", &match, match.turn(), move});
  send_at(instant, *opponent, {"resign", &match});
  send_at(mover == opponent ? instant : context_.scheduler.tick(), *opponent, takeback);
  if (mover != opponent) send_at(instant, *mover, {"accept", &match, match.turn(), "", "takeback"});
  return true;
}

void Workload::disconnect_from(const SimServer& server) {
  for (SimUser& user : users_) user.disconnect(&server);
}

void Workload::send_admin_command(SimServer& server) {
  SimUser& user = users_[random_.next() % users_.size()];
  const auto& matches = context_.oracle.matches();
  const auto account = context_.oracle.accounts().find(user.player());
  if (account == context_.oracle.accounts().end() || matches.empty()) return;
  std::vector<std::string> command{random_.pick(std::array{"ban", "reset-token", "rename", "void", "void"}),
                                   account->second.nickname};
  if (account->second.status == "banned") command[0] = "unban";
  if (command[0] == "rename") command.push_back("renamed" + std::to_string(++renames_));
  if (command[0] == "void" && random_.chance(25)) {
    command.insert(command.begin() + 1, "--player");
  } else if (command[0] == "void") {
    command[1] = matches[random_.next() % matches.size()].id;
  }
  // A sign-in that reads the account just as the command changes it.
  if (command[0] != "void" && !user.token().empty() && random_.chance(50)) user.open_client();
  context_.scheduler.trace("admin > ", listed(command));
  server.gateway().run_admin_command(command, [this, &user](const Expected<std::string>& answer) {
    context_.scheduler.trace("admin < ", answer ? *answer : answer.error().message);
    if (!answer) return;
    context_.coverage.hit(Probe::admin_command);
    if (answer->starts_with("token: "))
      user.set_token(std::string(*cut(cut(*answer, '\n').before, ' ').after));
  });
}

}  // namespace daeguk::sim
