// The workload: the simulated users, the races that are staged between them, and admin commands.
#pragma once

#include <deque>

#include "tests/sim/workload/sim_user.hpp"

namespace daeguk::sim {

class Workload {
 public:
  Workload(const SimContext& context, int user_count);

  // Each of these does nothing if no match or player is ready for it.
  void race_to_join();
  void send_admin_command(SimServer& server);

  void disconnect_from(const SimServer& server);

  std::deque<SimUser>& users() { return users_; }
  SimUser* find(PlayerId player);

 private:
  bool race_the_flag(const MatchModel& match, const std::string& move);
  void send_at(Tick when, SimUser& user, Request request);

  SimContext context_;
  Random& random_;
  std::deque<SimUser> users_;
  int renames_ = 0;
};

}  // namespace daeguk::sim
