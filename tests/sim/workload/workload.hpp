// Everyone who uses the server: the people, the races that they run against each other, and the operator.
#pragma once

#include <deque>

#include "tests/sim/workload/sim_user.hpp"

namespace daeguk::sim {

class Crowd {
 public:
  Crowd(const Scene& scene, int size);

  // Each of these does nothing if no match or player is ready for it.
  void race_to_join();
  void send_admin_command();

  std::deque<Person>& people() { return people_; }
  Person* find(PlayerId player);

 private:
  bool race_the_flag(const History& match, const std::string& move);
  void say_at(Tick when, Person& person, Request request);

  Scene scene_;
  Random& luck_;
  std::deque<Person> people_;
  int renames_ = 0;
};

}  // namespace daeguk::sim
