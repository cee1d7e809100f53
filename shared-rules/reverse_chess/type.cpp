#include "shared-rules/reverse_chess/type.hpp"

#include "shared-rules/reverse_chess/game.hpp"

namespace daeguk::reverse_chess {
namespace {

constexpr std::array<std::string_view, 1> rule_set_names{"standard"};

}  // namespace

constinit const rules::GameType game_type{
    .name = "reverse-chess",
    .rules_version = 1,
    .sides = side_names,
    .rule_sets = rule_set_names,
    .open = rules::TableOf<Game>::open,
    .perft = [](const rules::Table& table,
                int depth) { return perft(rules::game_of<Game>(table).position(), depth); },
    .drawable = true,
    .short_win_plies = 20,
};

}  // namespace daeguk::reverse_chess
