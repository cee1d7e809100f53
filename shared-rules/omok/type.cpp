#include "shared-rules/omok/type.hpp"

#include "shared-rules/omok/game.hpp"

namespace daeguk::omok {

constinit const rules::GameType game_type{
    .name = "omok",
    .rules_version = 1,
    .sides = side_names,
    .rule_sets = rule_set_names,
    .open = rules::TableOf<Game>::open,
    .drawable = true,
    .short_win_plies = 10,  // The quickest five takes nine.
};

}  // namespace daeguk::omok
