// Another program's engine, asked for one move at a time: by Gomocup's protocol in omok, and otherwise by
// UCI.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/app/bot/bot.hpp"
#include "server/app/bot/engine_process.hpp"
#include "server/core/time.hpp"

namespace daeguk::app {

// Every failure is a std::runtime_error, after which the engine is of no more use.
class ExternalEngine {
 public:
  ExternalEngine(const BotOptions& options, const std::string& rules);

  // Whatever the engine answers, legal or not. It has `grace` beyond its time.
  std::string move(const std::string& position, const std::vector<std::string>& moves, Millis time,
                   Millis grace);

 private:
  void open_uci(const BotOptions& options, const std::string& rules);
  void open_gomocup(const BotOptions& options, const std::string& rules);
  std::string uci_move(const std::string& position, const std::vector<std::string>& moves, Millis time);
  std::string gomocup_move(const std::string& position, const std::vector<std::string>& moves, Millis time);

  bool gomocup_;
  EngineProcess process_;
};

}  // namespace daeguk::app
