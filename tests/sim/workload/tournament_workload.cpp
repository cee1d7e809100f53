#include "tests/sim/workload/tournament_workload.hpp"

#include <array>

#include "tests/sim/generators.hpp"

namespace daeguk::sim {

void TournamentWorkload::start() {
  scheduler_.after(scheduler_.random_delay(400ms), [this] {
    if (stopped_) return;
    act();
    start();
  });
}

void TournamentWorkload::act() {
  std::deque<SimUser>& users = workload_.users();
  SimUser* user = &users[random_.next() % users.size()];
  const auto send = [&](const Request& request) {
    if (SimClient* client = user != nullptr ? user->random_client() : nullptr) client->send_request(request);
  };
  if (tournaments_.all().empty() || (tournaments_.all().back().finished && random_.chance(30))) {
    send({.type = "create-tournament", .extra_members = random_tournament(random_)});
    return;
  }
  const TournamentModel& tournament = tournaments_.all().back();
  Request request{.type = random_.chance(94) ? "join-tournament" : "leave-tournament"};
  if (request.type == "join-tournament") request.extra_members = random_setup(*tournament.game, random_);
  if (random_.chance(tournament.entrants.size() < 3 ? 10 : 60)) {
    user = workload_.find(tournament.organiser);
    request = organisers_request(tournament);
  }
  request.extra_members += concat(R"(,"tournament":")", tournament.id, '"');
  send(request);
}

Request TournamentWorkload::organisers_request(const TournamentModel& tournament) {
  const int roll = random_.between(1, 100);
  if (roll <= 2) return {.type = "end-tournament"};
  if (roll <= 6)
    return {
        .type = "remove-player",
        .extra_members = concat(R"(,"nickname":")", random_.pick(std::array{"kim1", "lee1", "park1"}), '"')};
  if (roll > 25 || tournament.boards.empty()) return {.type = "next-round"};
  const auto [round, board] =
      std::next(tournament.boards.begin(), random_.between(0, static_cast<int>(tournament.boards.size()) - 1))
          ->first;
  return {.type = "enter-result",
          .extra_members = concat(R"(,"round":)", round, R"(,"board":)", board, R"(,"winner":")",
                                  tournament.game->sides[random_.pick(both_sides)], '"')};
}

}  // namespace daeguk::sim
