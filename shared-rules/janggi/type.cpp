#include "shared-rules/janggi/type.hpp"

#include "shared-rules/janggi/perft.hpp"
#include "shared-rules/janggi/setups.hpp"

namespace daeguk::janggi {

constinit const rules::GameType game_type{
    .name = "janggi",
    .rules_version = 1,
    .sides = side_names,
    .rule_sets = rule_set_names,
    .setups = setup_codes,
    .sets_up_first = han,
    .open = rules::TableOf<Game>::open,
    .perft = [](const rules::Table& table, int depth) { return perft(rules::game_of<Game>(table), depth); },
    .handicaps = handicap_names,
    .short_win_plies = 20,
};

}  // namespace daeguk::janggi
