// A simulated user on an unreliable network, who plays, spectates, makes offers, reconnects and retries.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/sim/workload/sim_client.hpp"

namespace daeguk::sim {

class SimUser final : public ClientListener {
 public:
  // Is offered each move that would end a game, and returns whether it will send that move itself.
  using FinalMoveHook = std::function<bool(const MatchModel&, const std::string& move)>;

  SimUser(const SimContext& context, std::string name, FinalMoveHook final_move_hook);

  // Acts at random intervals, until `stop`.
  void start();
  void stop();
  // Closes every connection.
  void disconnect(const SimServer* server = nullptr);  // With none, from all.
  void open_client();
  void set_token(const std::string& token) { token_ = token; }

  // One that is signed in; null if none is.
  SimClient* random_client();
  PlayerId player() const { return player_; }
  const std::string& token() const { return token_; }
  std::deque<SimClient>& clients() { return clients_; }

  void on_signed_in(SimClient& client, const std::string& token) override;
  void on_auth_failure(SimClient& client, std::string_view code) override;
  void on_match_update(SimClient& client, const MatchModel& match, std::int64_t seq) override;
  void on_refusal(SimClient& client, const Request& request, std::string_view code) override;

 private:
  void act();
  void find_match(SimClient& client);
  void act_in_match(SimClient& client, const MatchModel& match);
  void act_at_random(SimClient& client);
  void close(SimClient& client);
  void resume(SimClient& client);
  void watch(SimClient& client, const MatchModel& match);
  void respond(SimClient& client, const MatchModel& match, std::int64_t seq);
  void send_within(Millis max_delay, SimClient& client, Request request);
  const MatchModel* random_match(const std::function<bool(const MatchModel&)>& wanted);
  std::int64_t last_seen_turn(const MatchModel& match);
  bool is_deferred(const MatchModel& match) const {
    return deferred_turn_ == std::pair(&match, match.turn());
  }
  std::string new_nickname() { return name_ + std::to_string(++nicknames_); }

  SimContext context_;
  Random& random_;
  std::string name_;
  FinalMoveHook final_move_hook_;
  Millis max_think_time_;
  Millis lag_;  // The round trip of each of their connections.
  bool stopped_ = false;
  int nicknames_ = 0;
  std::string token_;
  PlayerId player_ = 0;
  std::deque<SimClient> clients_;  // Closed ones too, since scheduled steps may refer to them.
  std::map<std::int64_t, std::int64_t> last_seq_;  // The latest event of each match, by its key.
  std::vector<Request> unanswered_;
  std::optional<Request> last_move_;
  std::pair<const MatchModel*, std::int64_t> deferred_turn_{};  // The turn that the hook has taken over.
};

}  // namespace daeguk::sim
