#include "server/records/janggi/codec.hpp"

#include <array>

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
    {"janggitraditional", RuleSet::standard},
    {"janggimodern", RuleSet::modern},
    {"janggicasual", RuleSet::modern},
    {"koreanchess", RuleSet::standard},
    {"장기", RuleSet::standard},
});

std::optional<RuleSet> rule_set_of_variant(std::string_view name) {
  std::string bare(name);
  std::erase_if(bare, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  for (const auto& [variant, rule_set] : variants) {
    if (same_but_for_case(bare, variant)) return rule_set;
  }
  return std::nullopt;
}

RuleSet declared_rule_set(const Sheet& sheet) {
  for (const std::string_view key : {gib_key::rules, std::string_view("Rules")}) {
    const auto* name = std::ranges::find(rule_set_names, sheet.value(key));
    if (name != rule_set_names.end()) return static_cast<RuleSet>(name - rule_set_names.begin());
  }
  return rule_set_of_variant(sheet.value("Variant")).value_or(RuleSet::standard);
}

std::optional<Fault> read_position(const Sheet& sheet, std::string_view key, Premise& premise) {
  const std::string text = sheet.value(key);
  if (text.empty() || !premise.position.empty()) return std::nullopt;
  const auto setup = key == gib_key::board ? read_board(text) : parse_fen(text);
  const auto position = setup ? Position::from(*setup, RuleSet::standard) : setup.error();
  if (!position) return sheet.fault_in(key, Cause::bad_position, position.error().why);
  premise.position = to_fen(*setup);
  return std::nullopt;
}

std::optional<Fault> read_setup(const Sheet& sheet, std::string_view key, Side side, Premise& premise) {
  const std::string name = sheet.value(key);
  if (name.empty() || !premise.position.empty()) return std::nullopt;
  const auto code = setup_code(name, side);
  if (!code)
    return sheet.fault_in(key, Cause::bad_position, "a set-up is 마상상마, 마상마상, 상마상마 or 상마마상");
  premise.setups[side] = *code;
  return std::nullopt;
}

// PGN's Cho and Han tags name a set-up from the player's own left, which is how Cho sees its own. Some
// programs put the player's name there, so other text is no fault.
void read_own_setup(const Sheet& sheet, Side side, Premise& premise) {
  if (const auto code = setup_code(sheet.value(side == cho ? "Cho" : "Han"), cho))
    premise.setups[side] = *code;
}

Result<Premise, Fault> premise_of(const Sheet& sheet) {
  Premise premise{.rule_set = declared_rule_set(sheet)};
  premise.coordinates = {.first_rank = sheet.has_gib_header() ? 0 : 1,
                         .old = contains(sheet.value(gib_key::coordinates), "구좌표")};
  for (const std::string_view key : {std::string_view("FEN"), gib_key::board}) {
    if (auto fault = read_position(sheet, key, premise)) return *std::move(fault);
  }
  for (const Side side : both_sides) {
    if (premise.position.empty()) read_own_setup(sheet, side, premise);
    for (const std::string_view key : {gib_key::formation[side], gib_key::setup[side]}) {
      if (auto fault = read_setup(sheet, key, side, premise)) return *std::move(fault);
    }
  }
  return premise;
}

void read_gib_headers(const Sheet& sheet, Record& record) {
  const auto read = [&](std::string_view key, std::string& field) {
    if (std::string value = sheet.value(key); !value.empty()) field = std::move(value);
  };
  read(gib_key::event, record.event);
  read(gib_key::round, record.round);
  read(gib_key::site, record.site);
  read(gib_key::date, record.date);
  record.date = plain_date(std::move(record.date));
  read(gib_key::clock, record.clock);
  for (const Side side : both_sides) read(gib_key::player[side], record.players[side]);
  if (auto verdict = read_verdict(sheet.value(gib_key::result))) record.verdict = std::move(verdict);
}

void read_janggi(const Sheet& sheet, Record& record) {
  read_gib_headers(sheet, record);
  const auto premise = premise_of(sheet);
  if (premise) {
    replay(sheet, *premise, record);
  } else {
    record.fault = premise.error();
  }
}

std::size_t janggi_move_length(std::string_view text) {
  std::string_view rest = text;
  return take_spelling(rest) ? text.size() - rest.size() : 0;
}

}  // namespace

constinit const Codec janggi_codec{
    .game = "janggi",
    .formats = janggi_formats,
    .move_length = janggi_move_length,
    .plays = [](std::string_view variant) { return rule_set_of_variant(variant).has_value(); },
    .read = read_janggi,
    .write = write_janggi,
};

}  // namespace daeguk::records
