#include "shared-rules/janggi/type.hpp"

#include "shared-rules/janggi/openings.hpp"
#include "shared-rules/janggi/perft.hpp"
#include "shared-rules/janggi/setups.hpp"

namespace daeguk::janggi {

namespace {

constexpr std::array drawable_rule_sets{rule_set_names[static_cast<std::size_t>(RuleSet::traditional)]};

}  // namespace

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
    .drawable_rule_sets = drawable_rule_sets,
    .has_point_wins = true,
    .opening = [](const rules::Table& table) { return opening_of(rules::game_of<Game>(table)); },
};

}  // namespace daeguk::janggi
