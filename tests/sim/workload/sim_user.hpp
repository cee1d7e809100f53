// Somebody with a browser and a poor line: they play, watch, offer, open tabs, lose them, and send again.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/sim/workload/sim_client.hpp"

namespace daeguk::sim {

class Person final : public User {
 public:
  // Is offered each move that would end a game, and returns whether it takes over the making of it.
  using Tempter = std::function<bool(const History&, const std::string& move)>;

  Person(const Scene& scene, std::string name, Tempter tempter);

  // Does something now and then, until `leave`.
  void live();
  void leave();
  // The server has gone, and their connections with it.
  void cut_off();
  void take_token(const std::string& token) { token_ = token; }

  // A tab that is signed in, if they have one.
  Tab* any_tab();
  PlayerId player() const { return player_; }
  const std::string& token() const { return token_; }
  const std::deque<Tab>& tabs() const { return tabs_; }

  void signed_in(Tab& tab, const std::string& token) override;
  void turned_away(Tab& tab, std::string_view code) override;
  void heard(Tab& tab, const History& match, std::int64_t seq) override;
  void refused(Tab& tab, const Request& request, std::string_view code) override;

 private:
  void act();
  void look_for_play(Tab& tab);
  void meddle(Tab& tab, const History& match);
  void potter(Tab& tab);
  void open_tab();
  void close(Tab& tab);
  void resume(Tab& tab);
  void watch(Tab& tab, const History& match);
  void respond(Tab& tab, const History& match, std::int64_t seq);
  void say_within(Millis most, Tab& tab, Request request);
  const History* any_match(const std::function<bool(const History&)>& wanted);
  std::int64_t turn_seen(const History& match);
  bool held_back(const History& match) const { return held_back_ == std::pair(&match, match.turn()); }
  std::string new_nickname() { return name_ + std::to_string(++nicknames_); }

  Scene scene_;
  Random& luck_;
  std::string name_;
  Tempter tempter_;
  Millis thinks_for_;
  bool left_ = false;
  int nicknames_ = 0;
  std::string token_;
  PlayerId player_ = 0;
  std::deque<Tab> tabs_;                       // Closed ones too, since steps on the timeline may name them.
  std::map<std::int64_t, std::int64_t> seen_;  // The latest event of each match, by its key.
  std::vector<Request> unanswered_;
  std::optional<Request> last_move_;
  std::pair<const History*, std::int64_t> held_back_{};  // The turn that they have left to the tempter.
};

}  // namespace daeguk::sim
