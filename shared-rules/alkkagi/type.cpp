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
};

}  // namespace daeguk::alkkagi
