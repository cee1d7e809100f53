// From the server's values to the JSON that clients get.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/refusal.hpp"
#include "server/match/match.hpp"
#include "shared-rules/json_writer.hpp"

namespace daeguk::protocol {

// A JSON object with the members that `write` adds.
std::string object_of(std::invocable<JsonWriter&> auto&& write) {
  constexpr std::size_t usual_event_bytes = 750;
  JsonWriter out(usual_event_bytes);
  out.object([&] { write(out); });
  return out.take();
}

std::string ok_reply(std::string_view id, std::invocable<JsonWriter&> auto&& write) {
  return object_of([&](JsonWriter& out) {
    out.field("type", "ok").key("id").raw(id);
    write(out);
  });
}

std::string notice(std::string_view type, std::invocable<JsonWriter&> auto&& write) {
  return object_of([&](JsonWriter& out) { write(out.field("type", type)); });
}

// An object with a value for each side.
void write_by_side(JsonWriter& out, std::string_view key, const rules::GameType& game,
                   std::invocable<Side> auto write_value) {
  out.key(key).object([&] {
    for (const Side side : both_sides) {
      out.key(game.sides[side]);
      write_value(side);
    }
  });
}

void write_rating(JsonWriter& out, const std::optional<rating::Rating>& rating);

// What says which match it is and who plays it. It needs no board, so a list of matches can be written
// cheaply.
struct Heading {
  std::string_view id;
  const match::Terms& terms;
  const match::People& people;
  std::optional<Side> ai_side;
};

// A match at one moment.
struct View {
  std::string_view id;
  const match::Match& match;
  const match::People& people;
  Tick now;

  Heading heading() const { return {id, match.terms(), people, match.ai_side()}; }
};

// The event for the match's latest entry, which must be an announced one.
std::string latest_event(const View& view, bool thin);
std::string clock_notice(const View& view);
std::string invited_notice(std::string_view match, std::string_view game, std::string_view from);

// Each of these writes members of an object that is already open.
void write_side(JsonWriter& out, std::string_view key, const rules::GameType& game, std::optional<Side> side);
void write_time_control(JsonWriter& out, std::string_view key,
                        const std::optional<match::TimeControl>& clock);
void write_summary(JsonWriter& out, const Heading& heading, const match::Ended* result);
void write_record(JsonWriter& out, const View& view);
void write_state(JsonWriter& out, const View& view, bool thin);
// The `state` and `result` of a game that is no match.
void write_table(JsonWriter& out, const rules::GameType& game, const rules::Table& table, match::Turn turn);

}  // namespace daeguk::protocol
