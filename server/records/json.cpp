#include "server/records/records.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::records {
namespace {

std::optional<std::string_view> or_null(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

void write_known(JsonWriter& out, std::string_view key, std::string_view text) {
  if (!text.empty()) out.field(key, text);
}

void write_sides(JsonWriter& out, const Record& record, const rules::GameType& game) {
  out.key("players").object([&] {
    for (const Side side : both_sides) out.field(game.sides[side], or_null(record.players[side]));
  });
  if (!record.result) return;
  const std::optional<Side> winner = record.result->winner;
  out.field("winner", or_null(winner ? game.sides[*winner] : ""));
  write_known(out, "reason", record.result->reason);
}

void write_comments(JsonWriter& out, const std::vector<Comment>& comments) {
  if (comments.empty()) return;
  out.key("comments").array([&] {
    for (const Comment& comment : comments)
      out.object([&] { out.field("after", comment.after).field("text", comment.text); });
  });
}

void write_variation(JsonWriter& out, const Variation& variation) {
  out.field("parent", variation.parent)
      .field("after", variation.after)
      .key("moves")
      .array_of(variation.moves);
  write_comments(out, variation.comments);
}

void write_error(JsonWriter& out, const ReadError& error) {
  out.field("code", read_error_code_names[error.code]).field("message", error.why).field("text", error.text);
  out.field("line", error.line).field("ply", error.ply > 0 ? std::optional(error.ply) : std::nullopt);
}

void write_warning(JsonWriter& out, const Warning& warning) {
  out.field("code", warning_code_names[warning.code]).field("message", warning.why);
  out.field("text", warning.text).field("line", warning.line);
}

}  // namespace

void write_headers_json(JsonWriter& out, const Record& record) {
  out.field("game", or_null(record.game)).field("rules", or_null(record.rules));
  if (const rules::GameType* game = rules::find_game(record.game)) write_sides(out, record, *game);
  write_known(out, "event", record.event);
  write_known(out, "round", record.round);
  write_known(out, "site", record.site);
  write_known(out, "date", record.date);
  write_known(out, "clock", record.clock);
}

void write_lines_json(JsonWriter& out, const Record& record) {
  out.field("position", or_null(record.position)).key("moves").array_of(record.moves);
  write_comments(out, record.comments);
  if (!record.variations.empty()) {
    out.key("variations").array([&] {
      for (const Variation& variation : record.variations)
        out.object([&] { write_variation(out, variation); });
    });
  }
  if (!record.warnings.empty()) {
    out.key("warnings").array([&] {
      for (const Warning& warning : record.warnings) out.object([&] { write_warning(out, warning); });
    });
  }
  if (record.error) out.key("error").object([&] { write_error(out, *record.error); });
}

void write_json(JsonWriter& out, const Record& record) {
  write_headers_json(out, record);
  write_lines_json(out, record);
}

}  // namespace daeguk::records
