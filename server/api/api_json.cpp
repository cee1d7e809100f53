#include "server/api/api_json.hpp"

#include "engine/engine.hpp"
#include "protocol/write.hpp"
#include "server/records/records.hpp"

namespace daeguk::api {
namespace {

void write_tally(JsonWriter& out, const store::Standing& standing) {
  out.field("rank", standing.rank > 0 ? std::optional(standing.rank) : std::nullopt);
  out.field("wins", standing.wins).field("losses", standing.losses).field("draws", standing.draws);
  protocol::write_rating(out.key("rating"), standing.rating);
}

void write_entry(JsonWriter& out, const store::Standing& standing) {
  out.object([&] { write_tally(out.field("nickname", standing.nickname), standing); });
}

void write_past_match(JsonWriter& out, const store::PastMatch& past) {
  const bool against_ai = past.terms.opponent == match::Opponent::ai;
  const auto ai_side = against_ai ? std::optional(other(past.side)) : std::nullopt;
  protocol::write_summary(out, {past.id, past.terms, past.people, ai_side}, &past.result);
  protocol::write_side(out, "side", *past.terms.game, past.side);
}

void write_game(JsonWriter& out, const rules::GameType& game, const protocol::Defaults& defaults) {
  const engine::Levels& levels = engine::levels_of(game);
  out.field("name", game.name).key("sides").array_of(game.sides.values);
  out.key("rules").array_of(game.rule_sets);
  out.field("default_rules", defaults.rules_of(game)).key("setups").array_of(game.setups);
  out.key("levels").array([&] {
    for (const engine::Level& level : levels.all) out.value(level.name);
  });
  out.key("ladder").array([&] {
    for (const engine::Level& level : levels.all) {
      if (level.on_ladder) out.value(level.name);
    }
  });
  out.field("default_level", levels.usual->name);
  out.field("drawable", game.drawable).key("handicaps").array_of(game.handicaps);
  const engine::Capabilities& analysis = engine::engine_for(game).analysis;
  out.field("review", analysis.review.has_value()).field("solver", analysis.solve != nullptr);
  out.key("records").array([&] {
    for (const records::Format format : records::formats_of(game.name))
      out.value(records::format_names[format]);
  });
}

}  // namespace

std::string ranking_json(const store::Ranking& ranking, bool asked_for_player) {
  return protocol::object_of([&](JsonWriter& out) {
    out.key("entries").array([&] {
      for (const store::Standing& entry : ranking.entries) write_entry(out, entry);
    });
    out.field("total", ranking.total);
    if (!asked_for_player) return;
    out.key("player");
    ranking.player ? write_entry(out, *ranking.player) : out.value(nullptr);
  });
}

std::string profile_json(const store::Profile& profile) {
  return protocol::object_of([&](JsonWriter& out) {
    out.field("nickname", profile.nickname).key("games").object([&] {
      for (const rules::GameType* game : rules::games()) {
        const auto played = profile.games.find(game->name);
        const store::Standing standing = played != profile.games.end() ? played->second : store::Standing{};
        out.key(game->name).object([&] { write_tally(out, standing); });
      }
    });
    out.key("matches").array([&] {
      for (const store::PastMatch& past : profile.matches) out.object([&] { write_past_match(out, past); });
    });
  });
}

std::string games_json(const protocol::Defaults& defaults) {
  return protocol::object_of([&](JsonWriter& out) {
    out.key("games").array([&] {
      for (const rules::GameType* game : rules::games())
        out.object([&] { write_game(out, *game, defaults); });
    });
    protocol::write_time_control(out, "default_clock", defaults.clock);
  });
}

}  // namespace daeguk::api
