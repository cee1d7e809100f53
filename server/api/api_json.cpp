#include "server/api/api_json.hpp"

#include <algorithm>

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

void write_player_ids(JsonWriter& out, const rules::GameType& game,
                      BySide<std::optional<match::PlayerId>> ids) {
  protocol::write_by_side(out, "player_ids", game, [&](Side side) {
    out.value(ids[side] != match::the_ai ? ids[side] : std::nullopt);
  });
}

void write_finished(JsonWriter& out, const store::PastMatch& past) {
  const bool against_ai = past.terms.opponent == match::Opponent::ai;
  const auto ai_side = against_ai ? std::optional(other(past.side)) : std::nullopt;
  protocol::write_summary(out, {past.id, past.terms, past.people, ai_side}, &past.result);
  write_player_ids(out.field("ended_at", to_text(past.ended_at)), *past.terms.game, past.players);
}

void write_past_matches(JsonWriter& out, const std::vector<store::PastMatch>& matches) {
  out.key("matches").array([&] {
    for (const store::PastMatch& past : matches) {
      out.object([&] {
        write_finished(out, past);
        protocol::write_side(out, "side", *past.terms.game, past.side);
      });
    }
  });
}

void write_feed_entry(JsonWriter& out, const store::FeedEntry& entry) {
  out.object([&] {
    write_finished(out.field("cursor", std::to_string(entry.cursor)).field("reference", entry.reference),
                   entry.match);
    protocol::write_by_side(out, "subs", *entry.match.terms.game,
                            [&](Side side) { out.value(entry.subs[side]); });
  });
}

// By the wall clock, which knows nothing of a clock that is held.
Millis turn_so_far(const match::Match& match, Utc now) {
  const auto last = std::ranges::find_if(match.journal().rbegin(), match.journal().rend(), match::begins_turn,
                                         &match::Entry::event);
  return last != match.journal().rend() ? now - last->at : Millis{};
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
  out.key("grades").array([&] {
    for (const engine::Level& level : levels.grades) out.value(level.name);
  });
  out.key("setup_shares").array_of(levels.setup_shares);
  out.field("default_level", levels.usual->name);
  out.key("drawable_rules").array([&] {
    for (const std::string_view rule_set : game.rule_sets) {
      if (game.is_drawable(rule_set)) out.value(rule_set);
    }
  });
  out.field("point_wins", game.has_point_wins);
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
    out.field("player_id", profile.id);
    if (profile.is_bot) out.field("bot", true);
    write_past_matches(out, profile.matches);
  });
}

std::string match_json(const std::string& id, const match::Match& match, const match::People& people,
                       Utc now) {
  const protocol::View view{id, match, people, Tick{} + turn_so_far(match, now)};
  return protocol::object_of([&](JsonWriter& out) {
    protocol::write_record(out, view);
    protocol::write_state(out.field("seq", match.seq()), view, true);
    out.field("ended_at",
              match.result() != nullptr ? std::optional(to_text(match.journal().back().at)) : std::nullopt);
    write_player_ids(out, match.game(), {{match.seat(Side::first).player, match.seat(Side::second).player}});
    out.key("move_times").array([&] {
      for (const Utc time : match.move_times()) out.value(to_text(time));
    });
  });
}

std::string history_json(const store::History& history) {
  return protocol::object_of(
      [&](JsonWriter& out) { write_past_matches(out.field("next", history.next), history.matches); });
}

std::string rating_history_json(const std::vector<store::RatingPoint>& points) {
  return protocol::object_of([&](JsonWriter& out) {
    out.key("ratings").array([&] {
      for (const store::RatingPoint& point : points)
        out.object([&] { out.field("at", to_text(point.at)).field("value", point.value); });
    });
  });
}

std::string head_to_head_json(const store::HeadToHead& games) {
  return protocol::object_of([&](JsonWriter& out) {
    out.key("games").object([&] {
      for (const auto& each : games) {
        const store::Standing& record = each.second;
        out.key(each.first).object([&] {
          out.field("wins", record.wins).field("losses", record.losses).field("draws", record.draws);
        });
      }
    });
  });
}

std::string feed_json(const store::FeedPage& page) {
  return protocol::object_of([&](JsonWriter& out) {
    out.field("next", std::to_string(page.next)).key("results").array([&] {
      for (const store::FeedEntry& entry : page.entries) write_feed_entry(out, entry);
    });
  });
}

std::string webhook_json(const store::FeedEntry& entry) {
  return protocol::object_of([&](JsonWriter& out) {
    write_feed_entry(
        out.field("type", "match.ended").field("timestamp", to_text(entry.match.ended_at)).key("data"),
        entry);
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
