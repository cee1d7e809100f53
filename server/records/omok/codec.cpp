#include "server/records/omok/codec.hpp"

#include <array>

#include "server/records/lines.hpp"
#include "server/records/omok/headers.hpp"
#include "server/records/omok/psq.hpp"
#include "server/records/omok/sgf.hpp"
#include "shared-rules/omok/game.hpp"
#include "shared-rules/omok/type.hpp"

namespace daeguk::records {
namespace omok_records {
namespace {

constexpr std::array formats{Format::sgf, Format::psq};
constexpr auto variants = std::to_array<std::string_view>({"omok", "gomoku", "renju", "오목"});

// Words that programs put in the name of a rule set or a league, each with our rule set. The first that fits
// holds.
constexpr auto rule_words = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"freestyle", "freestyle"},
    {"exact", "exact"},
    {"korean", "korean"},
    {"renju", "renju"},
    {"rif", "renju"},
    {"standard", "exact"},
});

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_case);
  return lower;
}

std::string_view take_point(std::string_view& text) {
  const std::string_view whole = text;
  if (text.empty() || lower_case(text[0]) < 'a' || lower_case(text[0]) > 'o') return {};
  std::string_view rest = text.substr(1);
  const std::string_view point = whole.substr(0, 1 + take_while(rest, is_digit, 2).size());
  if (!omok::parse_point(in_lower_case(point))) return {};
  text = rest;
  return point;
}

// One point, or the points of a whole game with no spaces, as engines write it. Two would be a move of
// janggi.
std::size_t move_length(std::string_view text) {
  std::string_view rest = text;
  std::size_t points = 0;
  while (points <= omok::point_count && !take_point(rest).empty()) ++points;
  return points != 2 && ends_word(rest) ? text.size() - rest.size() : 0;
}

Result<std::string, MoveError> read_move(const rules::Table& table, std::string_view word) {
  auto move = table.check(in_lower_case(word));
  if (move) return std::move(*move);
  return MoveError{move_length(word) > 0 ? ReadErrorCode::illegal_move : ReadErrorCode::unreadable_move,
                   move.error().why};
}

ParsedLine point_by_point(const ParsedLine& parsed) {
  ParsedLine points;
  for (const auto& [text, line] : parsed.moves) {
    std::string_view rest = text;
    if (move_length(text) != text.size())
      points.moves.push_back({std::string(std::exchange(rest, {})), line});
    while (!rest.empty()) points.moves.push_back({std::string(take_point(rest)), line});
  }
  return points;
}

std::optional<std::string_view> declared_rule_set(const ParsedGame& parsed) {
  const std::string declared = in_lower_case(parsed.value("Rules") + ' ' + parsed.value("Variant"));
  const auto* named =
      std::ranges::find_if(rule_words, [&](const auto& each) { return contains(declared, each.first); });
  return named != rule_words.end() ? std::optional(named->second) : std::nullopt;
}

// Sets the record's rules, start and main line. Gives the table at its end, or null if the start is
// impossible.
std::unique_ptr<rules::Table> replay_under(std::string_view rule_set, const ParsedGame& parsed,
                                           Record& record) {
  const std::string position = parsed.value("FEN");
  auto table = omok::game_type.open(
      {.rules = rule_set,
       .position = position.empty() ? std::nullopt : std::optional<std::string_view>(position)});
  if (!table) {
    record.error = parsed.error_in("FEN", ReadErrorCode::bad_position, table.error().why);
    return nullptr;
  }
  record.rules = rule_set;
  record.position = (*table)->position();
  record.moves.clear();
  record.error.reset();
  read_main_line(point_by_point(parsed), **table, read_move, record);
  return std::move(*table);
}

bool ends_before_last_move(const rules::Table& end) {
  const auto table = end.clone();
  table->undo();
  return table->outcome().has_value();
}

void read(const ParsedGame& parsed, Record& record) {
  std::swap(record.players[Side::first], record.players[Side::second]);  // The first is Black, not White.
  if (parsed.error && parsed.error->ply == 0) return;
  const auto declared = declared_rule_set(parsed);
  auto table = replay_under(declared.value_or("freestyle"), parsed, record);
  if (!table) return;
  // A game that goes on past an overline needs exactly five, and one that ends with a foul has to allow it.
  const bool has_foul = record.error && omok::parse_point(in_lower_case(record.error->text));
  if (declared ? has_foul && declared != "freestyle" : ends_before_last_move(*table)) {
    Record laxer = record;
    auto end = replay_under("exact", parsed, laxer);
    if (end && !laxer.error && (declared || !ends_before_last_move(*end))) {
      record = std::move(laxer);
      table = std::move(end);
    }
  }
  read_variations(parsed, read_move, record);
  const auto outcome = ends_before_last_move(*table) ? std::nullopt : table->outcome();
  if (outcome && !record.result) record.result = {outcome->winner};
  if (outcome && record.result->winner == outcome->winner) record.result->reason = outcome->reason;
}

}  // namespace
}  // namespace omok_records

constinit const Codec omok_codec{
    .game = "omok",
    .formats = omok_records::formats,
    .move_length = omok_records::move_length,
    .white = omok::black,  // For 1-0. `read` puts the names right.
    .has_variant =
        [](std::string_view variant) {
          return std::ranges::count(omok_records::variants, omok_records::in_lower_case(variant)) > 0;
        },
    .resembles =
        [](const ParsedGame& parsed) {
          const auto is_points = [](const ParsedGame::Move& move) {
            return omok_records::move_length(move.text) > 0;
          };
          return !parsed.has_gib_header() && parsed.find("FEN") == nullptr &&
                 2 * std::ranges::count_if(parsed.moves, is_points) > std::ssize(parsed.moves);
        },
    .read = omok_records::read,
    .write = [](const Record& record,
                Format format) { return format == Format::sgf ? write_sgf(record) : write_psq(record); },
};

}  // namespace daeguk::records
