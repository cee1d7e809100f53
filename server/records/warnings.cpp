#include "server/records/warnings.hpp"

#include "server/records/gib_keys.hpp"

namespace daeguk::records {
namespace {

// Whole games in real files have up to this many moves fewer than their header gives.
constexpr std::size_t max_miscounted_plies = 4;

std::optional<Warning> cut_short(const ParsedGame& parsed) {
  for (const std::string_view key : {gib_key::length, std::string_view("PlyCount")}) {
    const std::string value = parsed.value(key);
    std::string_view rest = value;
    const auto declared = static_cast<std::size_t>(parse_digits(take_while(rest, is_digit, 9)));
    if (declared <= parsed.moves.size() + max_miscounted_plies) continue;
    const std::string why = "the game has " + std::to_string(parsed.moves.size()) + " of the " +
                            std::to_string(declared) + " moves that its header gives";
    return Warning{WarningCode::cut_short, why, std::to_string(declared), parsed.find(key)->line};
  }
  return std::nullopt;
}

std::optional<Warning> garbled(const ParsedGame& parsed) {
  for (const auto& [tag, line] : parsed.headers) {
    if (!contains(tag.key, "\uFFFD") && !contains(tag.raw, "\uFFFD")) continue;
    return Warning{WarningCode::garbled, "some bytes spell no character; try naming the file's encoding",
                   ParsedGame::excerpt(tag.value()), line};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Warning> warnings_of(const ParsedGame& parsed) {
  std::vector<Warning> warnings;
  for (const auto check : {garbled, cut_short}) {
    if (auto warning = check(parsed)) warnings.push_back(*std::move(warning));
  }
  return warnings;
}

}  // namespace daeguk::records
