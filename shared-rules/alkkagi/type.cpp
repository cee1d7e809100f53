#include "shared-rules/alkkagi/type.hpp"

#include "shared-rules/alkkagi/game.hpp"

namespace daeguk::alkkagi {

constinit const rules::GameType game_type{
    .name = "alkkagi",
    .rules_version = 1,
    .sides = side_names,
    .rule_sets = rule_set_names,
    .open = rules::TableOf<Game>::open,
    .drawable = true,
    .short_win_plies = 6,  // Three shots each can take most of five stones.
};

}  // namespace daeguk::alkkagi
