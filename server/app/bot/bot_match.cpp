#include "server/app/bot/bot_match.hpp"

#include <algorithm>
#include <optional>
#include <random>

#include "server/app/bot/external_engine.hpp"
#include "server/core/refusal.hpp"

namespace daeguk::app {
namespace {

using Json = ServerLink::Json;

constexpr Millis least_time{10};
constexpr Millis least_grace{300};
constexpr Millis most_grace = std::chrono::seconds(5);

// What the clock can spare for a move: for thinking, and for waiting on an engine that overruns.
struct Budget {
  Millis time;
  Millis grace = most_grace;
};

Budget budget_for(const BotOptions& options, const Json& match, const std::string& side) {
  constexpr int moves_to_come = 40;
  const Millis usual(options.move_ms);
  const Json& clocks = match.at("state").at("clocks");
  if (clocks.is_null()) return {usual};
  const Millis main(clocks.at(side).at("main_ms").get<std::int64_t>());
  const Millis period(clocks.at(side).at("period_ms").get<std::int64_t>());
  const Millis increment(std::llround(1000 * match.at("clock").at("increment").get<double>()));
  const Millis spare = (main / moves_to_come) + (std::min(increment, main) / 2) + (period / 3);
  return {std::max(least_time, std::min(usual, spare)),
          std::clamp((main + period) / 6, least_grace, most_grace)};
}

class MoveFinder {
 public:
  MoveFinder(const BotOptions& options, std::string id) : options_(options), id_(std::move(id)) {}

  // The second try has no history, by which the engine may think the game over. A match never stalls: after
  // that, any legal move will do.
  std::string move_in(const Json& match, const std::string& side) {
    const Json& state = match.at("state");
    const auto legal = state.at("legal").get<std::vector<std::string>>();
    const Budget budget = budget_for(options_, match, side);
    for (const bool with_history : {true, false}) {
      try {
        if (!engine_) engine_.emplace(options_, match.at("rules").get<std::string>());
        std::string move = engine_->move(
            (with_history ? match : state).at("position").get<std::string>(),
            with_history ? match.at("moves").get<std::vector<std::string>>() : std::vector<std::string>(),
            budget.time, budget.grace);
        if (std::ranges::count(legal, move) > 0) return move;
        bot_says(id_ + ": the engine's answer " + in_quotes(move) + " is no legal move");
      } catch (const std::runtime_error& failure) {
        bot_says(id_ + ": " + failure.what() + ", and is started again");
        engine_.reset();
      }
    }
    bot_says(id_ + ": playing a random move");
    return legal.at(random_() % legal.size());
  }

 private:
  const BotOptions& options_;
  std::string id_;
  std::optional<ExternalEngine> engine_;
  std::random_device random_;
};

std::string side_of(const Json& match, std::int64_t player_id) {
  for (const auto& seat : match.at("player_ids").items()) {
    if (seat.value() == player_id) return seat.key();
  }
  return {};
}

}  // namespace

// It reads the whole match at every turn, so a lost reply or a takeback needs no handling of its own.
void play_match(const BotOptions& options, ServerLink& server, const std::string& id,
                std::int64_t player_id) {
  const std::string path = "/api/matches/" + id;
  MoveFinder finder(options, id);
  while (true) {
    const Json match = server.get(path);
    if (is_refusal(match)) throw std::runtime_error(match.value("message", ""));
    if (const Json& result = match.at("result"); !result.is_null()) {
      bot_says(id + " is over: " + result.dump());
      return;
    }
    const Json& state = match.at("state");
    const std::string side = side_of(match, player_id);
    if (match.at("game") != options.game) {
      server.post(path + "/resign");
    } else if (const Json& offer = state.at("offer"); !offer.is_null() && offer.at("side") != side) {
      server.post(path + "/decline", {{"offer", offer.at("offer")}});
    } else if (state.at("phase") == "playing" && state.at("to_move") == side) {
      server.post(path + "/move", {{"turn", state.at("turn")}, {"move", finder.move_in(match, side)}});
    } else if (server.get(path + "/events?since=" + match.at("seq").dump())
                   .value("events", Json::array())
                   .empty()) {
      server.post(path + "/claim");  // It is refused unless the opponent has long been gone.
    }
  }
}

}  // namespace daeguk::app
