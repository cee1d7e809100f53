#include "server/cli/engine.hpp"

#include <array>
#include <iostream>

#include "server/cli/gomocup.hpp"
#include "server/cli/open_game.hpp"
#include "server/cli/uci/session.hpp"

namespace daeguk::cli {
namespace {

struct EngineProtocol {
  std::string_view game;
  void (*speak)(const EngineSetup& setup, std::istream& in, std::ostream& out);
};

constexpr std::array engine_protocols{
    EngineProtocol{"janggi", speak_uci},
    EngineProtocol{"omok", speak_gomocup},
};

const EngineProtocol& protocol_for(const rules::GameType& game) {
  std::string why = std::string(game.name) + " has no engine protocol; these games do:";
  for (const EngineProtocol& protocol : engine_protocols) {
    if (protocol.game == game.name) return protocol;
    (why += ' ') += protocol.game;
  }
  throw std::invalid_argument(why);
}

const ai::Level& level_or_strongest(const ai::Roster& roster, const std::string& name) {
  const ai::Level* found = roster.find(name);
  std::string why = "the level must be one of:";
  for (const ai::Level& level : roster.levels) {
    if (name.empty() && level.on_ladder) found = &level;
    (why += ' ') += level.name;
  }
  if (found == nullptr) throw std::invalid_argument(why);
  return *found;
}

}  // namespace

int run_engine(const EngineOptions& options) {
  const rules::GameType& game = game_named(options.game);
  const EngineProtocol& protocol = protocol_for(game);
  const ai::Engine& engine = ai::engine_for(game);
  protocol.speak({&engine, &level_or_strongest(engine.roster, options.level), options.rules, options.version},
                 std::cin, std::cout);
  return 0;
}

}  // namespace daeguk::cli
