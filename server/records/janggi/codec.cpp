#include "server/records/janggi/codec.hpp"

#include <array>

#include "server/records/gib_keys.hpp"
#include "server/records/janggi/gib_headers.hpp"
#include "server/records/janggi/move_parser.hpp"
#include "server/records/janggi/replay.hpp"
#include "server/records/janggi/writer.hpp"
#include "server/records/pgn.hpp"
#include "shared-rules/janggi/notation.hpp"

namespace daeguk::records {
namespace {

using namespace janggi;

constexpr std::array janggi_formats{Format::gib, Format::pgn};

// Fairy-Stockfish's four variants, each with the rule set of ours that allows the same moves.
constexpr auto variants = std::to_array<std::pair<std::string_view, RuleSet>>({
    {"janggi", RuleSet::standard},
    {"janggitraditional", RuleSet::traditional},
    {"janggimodern", RuleSet::modern},
    {"janggicasual", RuleSet::modern},
    {"koreanchess", RuleSet::standard},
    {"장기", RuleSet::standard},
});

std::optional<RuleSet> rule_set_of_variant(std::string_view name) {
  const std::string bare = bare_name(name);
  for (const auto& [variant, rule_set] : variants) {
    if (equals_ignoring_case(bare, variant)) return rule_set;
  }
  return std::nullopt;
}

RuleSet declared_rule_set(const ParsedGame& parsed) {
  for (const std::string_view key : {gib_key::rules, std::string_view("Rules")}) {
    const auto* name = std::ranges::find(rule_set_names, parsed.value(key));
    if (name != rule_set_names.end()) return static_cast<RuleSet>(name - rule_set_names.begin());
  }
  return rule_set_of_variant(parsed.value("Variant")).value_or(RuleSet::standard);
}

std::optional<ReadError> read_position(const ParsedGame& parsed, std::string_view key,
                                       Interpretation& interpretation) {
  const std::string text = parsed.value(key);
  if (text.empty() || !interpretation.position.empty()) return std::nullopt;
  const auto setup = key == gib_key::board ? read_board(text) : parse_fen(text);
  const auto position = setup ? Position::from(*setup, RuleSet::standard) : setup.error();
  if (!position) return parsed.error_in(key, ReadErrorCode::bad_position, position.error().why);
  interpretation.position = to_fen(*setup);
  return std::nullopt;
}

std::optional<ReadError> read_setup(const ParsedGame& parsed, std::string_view key, Side side,
                                    Interpretation& interpretation) {
  const std::string name = parsed.value(key);
  if (name.empty() || !interpretation.position.empty()) return std::nullopt;
  const auto code = setup_code(name, side);
  if (!code)
    return parsed.error_in(key, ReadErrorCode::bad_position,
                           "a set-up is 마상상마, 마상마상, 상마상마 or 상마마상");
  interpretation.setups[side] = *code;
  return std::nullopt;
}

// PGN's Cho and Han tags name a set-up from the player's own left, which is how Cho sees its own. Some
// programs put the player's name there, so other text is no error.
void read_own_setup(const ParsedGame& parsed, Side side, Interpretation& interpretation) {
  if (const auto code = setup_code(parsed.value(side == cho ? "Cho" : "Han"), cho))
    interpretation.setups[side] = *code;
}

Result<Interpretation, ReadError> interpretation_of(const ParsedGame& parsed) {
  Interpretation interpretation{.rule_set = declared_rule_set(parsed)};
  interpretation.coordinates = {.first_rank = parsed.has_gib_header() ? 0 : 1,
                                .old = contains(parsed.value(gib_key::coordinates), "구좌표")};
  for (const std::string_view key : {std::string_view("FEN"), gib_key::board}) {
    if (auto error = read_position(parsed, key, interpretation)) return *std::move(error);
  }
  for (const Side side : both_sides) {
    if (interpretation.position.empty()) read_own_setup(parsed, side, interpretation);
    for (const std::string_view key : {gib_key::formation[side], gib_key::setup[side]}) {
      if (auto error = read_setup(parsed, key, side, interpretation)) return *std::move(error);
    }
  }
  return interpretation;
}

void read_gib_headers(const ParsedGame& parsed, Record& record) {
  const auto read = [&](std::string_view key, std::string& field) {
    if (std::string value = parsed.value(key); !value.empty()) field = std::move(value);
  };
  read(gib_key::event, record.event);
  read(gib_key::round, record.round);
  read(gib_key::site, record.site);
  read(gib_key::date, record.date);
  record.date = normalized_date(std::move(record.date));
  read(gib_key::clock, record.clock);
  for (const Side side : both_sides) read(gib_key::player[side], record.players[side]);
  if (auto result = read_gib_result(parsed.value(gib_key::result))) record.result = std::move(result);
}

void read_janggi(const ParsedGame& parsed, Record& record) {
  read_gib_headers(parsed, record);
  const auto interpretation = interpretation_of(parsed);
  if (interpretation) {
    replay(parsed, *interpretation, record);
  } else {
    record.error = interpretation.error();
  }
}

std::size_t janggi_move_length(std::string_view text) {
  std::string_view rest = text;
  return take_move(rest) ? text.size() - rest.size() : 0;
}

}  // namespace

constinit const Codec janggi_codec{
    .game = "janggi",
    .formats = janggi_formats,
    .move_length = janggi_move_length,
    .white = cho,
    .has_variant = [](std::string_view variant) { return rule_set_of_variant(variant).has_value(); },
    .read = read_janggi,
    .write = write_janggi,
};

}  // namespace daeguk::records
