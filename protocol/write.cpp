#include "protocol/write.hpp"

#include <algorithm>
#include <cmath>

#include "server/core/overloaded.hpp"
#include "server/identity/nickname.hpp"

namespace daeguk::protocol {
namespace {

using match::Phase;

void write_players(JsonWriter& out, const Heading& heading) {
  const rules::GameType& game = *heading.terms.game;
  const match::People& people = heading.people;
  write_by_side(out, "players", game, [&](Side side) {
    const auto& seated = side == people.invited_side ? std::nullopt : people.nicknames[side];
    out.value(side == heading.ai_side ? identity::ai_nickname(heading.terms.level) : seated);
  });
  if (people.invited_side) out.field("to", people.nicknames[*people.invited_side]);
  if (people.bots[Side::first] || people.bots[Side::second])
    write_by_side(out, "bots", game, [&](Side side) { out.value(people.bots[side]); });
  write_by_side(out, "ratings", game, [&](Side side) { write_rating(out, people.ratings[side]); });
}

void write_offer(JsonWriter& out, const rules::GameType& game, Side side, match::Offer offer) {
  out.field("side", game.sides[side]).field("offer", match::offer_names[offer]);
}

void write_result(JsonWriter& out, const rules::GameType& game, const match::Ended& ended) {
  write_side(out, "winner", game, ended.winner);
  out.field("reason", ended.reason).field("counted", !ended.why_not);
  if (ended.victory) out.field("victory", name_of(*ended.victory));
  if (ended.why_not) out.field("why_not", match::why_not_names[*ended.why_not]);
  if (const auto& changes = ended.rating_changes) {
    write_by_side(out, "rating_changes", game, [&](Side side) {
      out.object(
          [&] { out.field("before", (*changes)[side].before).field("after", (*changes)[side].after); });
    });
  }
  out.raw(ended.details);
}

void write_clocks(JsonWriter& out, const View& view) {
  const match::Match& match = view.match;
  out.key("clocks");
  if (!match.terms().clock) {
    out.value(nullptr);
    return;
  }
  out.object([&] {
    for (const Side side : both_sides) {
      const match::ClockReading reading = match.reading(side, view.now);
      out.key(match.game().sides[side]).object([&] {
        out.field("main_ms", reading.clock.main.count())
            .field("period_ms", reading.period_left.count())
            .field("periods", reading.clock.periods);
        if (match.running() == side && match.lag_allowance() > Millis{})
          out.field("lag_allowance_ms", match.lag_allowance().count());
      });
    }
    write_side(out, "running", match.game(), match.running());
    const Millis held = match.no_show_in(view.now).value_or(match.turn_began() - view.now);
    if (match.running() && held > Millis{}) out.field("held_ms", held.count());
  });
}

void write_setups(JsonWriter& out, const View& view) {
  const match::Match& match = view.match;
  if (match.game().setups.empty()) return;
  write_by_side(out, "setups", match.game(), [&](Side side) { out.value(match.shown_setup(side)); });
  if (match.phase() == Phase::setup) out.field("setup_ms", match.setup_time_left(view.now).count());
}

void write_legal(JsonWriter& out, const rules::Table& table, bool playing) {
  auto legal = table.legal_moves();
  if (!legal) return;
  if (!playing) legal->clear();
  out.key("legal").array_of(*legal);
}

}  // namespace

std::string latest_event(const View& view, bool thin) {
  const match::Match& match = view.match;
  return object_of([&](JsonWriter& out) {
    const auto open = [&](std::string_view type) -> JsonWriter& {
      return out.field("type", type).field("match", view.id).field("seq", match.seq());
    };
    std::visit(
        Overloaded{
            [&](const match::SetupDue&) { write_players(open("setup"), view.heading()); },
            [&](const match::Started&) { write_players(open("started"), view.heading()); },
            [&](const match::Moved& moved) {
              open("moved").field("side", match.game().sides[moved.side]).field("move", moved.move);
              const Millis settles = match.table().settle_time();
              if (settles > Millis{}) out.field("settles_ms", settles.count());
            },
            [&](const match::Rewound& rewound) { open("rewound").field("plies", rewound.plies); },
            [&](const match::Offered& e) { write_offer(open("offered"), match.game(), e.side, e.offer); },
            [&](const match::Declined& e) { write_offer(open("declined"), match.game(), e.side, e.offer); },
            [&](const match::Ended& ended) { write_result(open("ended"), match.game(), ended); },
            [](const auto& /*unannounced*/) { assert(false); },
        },
        match.journal().back().event);
    write_state(out, view, thin);
  });
}

std::string clock_notice(const View& view) {
  return notice("clock", [&](JsonWriter& out) { write_clocks(out.field("match", view.id), view); });
}

void write_rating(JsonWriter& out, const std::optional<rating::Rating>& rating) {
  if (!rating) {
    out.value(nullptr);
    return;
  }
  out.object([&] {
    out.field("value", std::lround(rating->value)).field("deviation", std::lround(rating->deviation));
    out.field("provisional", rating->provisional())
        .field("grade", grade(*rating))
        .field("games", rating->games);
  });
}

void write_side(JsonWriter& out, std::string_view key, const rules::GameType& game,
                std::optional<Side> side) {
  out.field(key, side ? std::optional(game.sides[*side]) : std::nullopt);
}

void write_time_control(JsonWriter& out, std::string_view key,
                        const std::optional<match::TimeControl>& clock) {
  out.key(key);
  if (!clock) {
    out.value(nullptr);
    return;
  }
  out.object([&] {
    out.key("main").decimal(clock->main.count(), 3);
    out.key("increment").decimal(clock->increment.count(), 3);
    out.key("byoyomi").decimal(clock->byoyomi.count(), 3);
    out.field("periods", clock->periods);
    if (clock->days > 0) out.field("days", clock->days);
  });
}

void write_summary(JsonWriter& out, const Heading& heading, const match::Ended* result) {
  const match::Terms& terms = heading.terms;
  out.field("match", heading.id).field("game", terms.game->name).field("rules", terms.rules);
  out.field("opponent", match::opponent_names[terms.opponent]).field("created_at", to_text(terms.created_at));
  out.field("handicap", terms.handicap).field("public", terms.is_public);
  if (terms.casual) out.field("casual", true);
  if (const auto& place = terms.tournament) {
    out.key("tournament").object([&] {
      out.field("id", place->tournament).field("round", place->round).field("board", place->board);
    });
  }
  write_time_control(out, "clock", terms.clock);
  write_players(out, heading);
  if (heading.ai_side) {
    out.key("ai").object(
        [&] { out.field("side", terms.game->sides[*heading.ai_side]).field("level", terms.level); });
  } else {
    out.field("ai", nullptr);
  }
  if (result != nullptr) {
    out.key("result").object([&] { write_result(out, *terms.game, *result); });
  } else {
    out.field("result", nullptr);
  }
}

void write_record(JsonWriter& out, const View& view) {
  write_summary(out, view.heading(), view.match.result());
  out.field("position", view.match.starting_position()).key("moves").array_of(view.match.moves());
}

void write_state(JsonWriter& out, const View& view, bool thin) {
  const match::Match& match = view.match;
  const bool over = match.phase() == Phase::over;
  out.key("state").object([&] {
    out.field("phase", match::phase_names[match.phase()]).field("position", match.table().position());
    out.field("turn", match.turn());
    write_side(out, "to_move", match.game(), over ? std::nullopt : std::optional(match.to_move()));
    out.field("check", match.table().in_check());
    write_clocks(out, view);
    write_setups(out, view);
    if (const auto left = match.no_show_in(view.now)) out.field("no_show_ms", left->count());
    const auto& offer = match.offer();
    out.key("offer");
    offer ? out.object([&] { write_offer(out, match.game(), offer->side, offer->offer); })
          : out.value(nullptr);
    match.table().describe_state(out);
    if (thin) write_legal(out, match.table(), match.phase() == Phase::playing);
  });
}

void write_table(JsonWriter& out, const rules::GameType& game, const rules::Table& table, match::Turn turn) {
  const auto outcome = table.outcome();
  out.key("state").object([&] {
    out.field("phase", match::phase_names[outcome ? Phase::over : Phase::playing]);
    out.field("position", table.position()).field("turn", turn);
    write_side(out, "to_move", game, outcome ? std::nullopt : std::optional(table.to_move()));
    out.field("check", table.in_check()).field("clocks", nullptr).field("offer", nullptr);
    table.describe_state(out);
    write_legal(out, table, !outcome);
  });
  if (!outcome) {
    out.field("result", nullptr);
    return;
  }
  out.key("result").object([&] {
    write_side(out, "winner", game, outcome->winner);
    if (const auto victory = game.victory_in(*outcome)) out.field("victory", name_of(*victory));
    table.describe_result(out.field("reason", outcome->reason));
  });
}

std::string invited_notice(std::string_view match, std::string_view game, std::string_view from) {
  return notice("invited",
                [&](JsonWriter& out) { out.field("match", match).field("game", game).field("from", from); });
}

}  // namespace daeguk::protocol
