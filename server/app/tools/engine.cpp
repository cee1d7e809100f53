#include "server/app/tools/engine.hpp"

#include <array>
#include <iostream>

#include "server/app/gomocup/session.hpp"
#include "server/app/tools/game_arguments.hpp"
#include "server/app/uci/session.hpp"

namespace daeguk::app {
namespace {

struct EngineProtocol {
  std::string_view game;
  void (*run)(const engine::EngineSetup& setup, std::istream& in, std::ostream& out);
};

constexpr std::array engine_protocols{
    EngineProtocol{"janggi", run_uci},
    EngineProtocol{"omok", run_gomocup},
    EngineProtocol{"reverse-chess", run_uci},
};

const EngineProtocol& protocol_for(const rules::GameType& game) {
  std::string why = std::string(game.name) + " has no engine protocol; these games do:";
  for (const EngineProtocol& protocol : engine_protocols) {
    if (protocol.game == game.name) return protocol;
    (why += ' ') += protocol.game;
  }
  throw std::invalid_argument(why);
}

const engine::Level& level_or_strongest(const engine::Levels& levels, const std::string& name) {
  const engine::Level* found = levels.find(name);
  for (const engine::Level& level : levels.all) {
    if (name.empty() && level.on_ladder) found = &level;
  }
  if (found == nullptr) throw std::invalid_argument("the level must be one of: " + levels.names());
  return *found;
}

}  // namespace

int run_engine(const EngineOptions& options) {
  const rules::GameType& game = game_named(options.game);
  const EngineProtocol& protocol = protocol_for(game);
  const engine::Engine& engine = engine::engine_for(game);
  protocol.run({&engine, &level_or_strongest(engine.levels, options.level), options.rules, options.version},
               std::cin, std::cout);
  return 0;
}

}  // namespace daeguk::app
