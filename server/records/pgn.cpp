#include "server/records/pgn.hpp"

#include <array>

#include "server/records/movetext_writer.hpp"

namespace daeguk::records {
namespace {

// The standard's export format keeps lines under 80 characters.
constexpr LineLimits pgn_lines{.words = max_plies, .bytes = 79};

// The standard's words for the reasons that it has words for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 2> terminations{
    {{"timeout", "time forfeit"}, {"", "normal"}}};

std::optional<GameResult> parse_pgn_result(std::string_view result) {
  if (result == "1-0") return GameResult{Side::first};
  if (result == "0-1") return GameResult{Side::second};
  if (result == "1/2-1/2" || result == "½-½") return GameResult{};
  return std::nullopt;
}

std::string_view pgn_result_text(const std::optional<GameResult>& result) {
  if (!result) return "*";
  if (!result->winner) return "1/2-1/2";
  return result->winner == Side::first ? "1-0" : "0-1";
}

// Some sites put a sentence there, which is no reason of ours.
std::string reason_of(std::string termination) {
  std::ranges::transform(termination, termination.begin(), lower_case);
  for (const auto& [reason, words] : terminations) {
    if (termination == words) return std::string(reason);
  }
  const auto in_code = [](char c) { return (c >= 'a' && c <= 'z') || c == '-'; };
  return std::ranges::all_of(termination, in_code) ? termination : std::string();
}

std::string_view termination_of(std::string_view reason) {
  const auto* found = std::ranges::find(terminations, reason, [](const auto& pair) { return pair.first; });
  return found != terminations.end() ? found->second : reason;
}

std::vector<std::string> numbered(const Record& record, const PgnBody& body) {
  std::vector<std::string> words;
  for (const std::string& move : body.moves) {
    const std::size_t ply = words.size() + (body.first_mover == Side::first ? 0 : 1);
    const std::string number = std::to_string(static_cast<std::size_t>(body.first_number) + ply / 2);
    const bool resumes =
        words.empty() || std::ranges::binary_search(record.comments, words.size(), {}, &Comment::after);
    std::string& word = words.emplace_back();
    if (ply % 2 == 0 || resumes) word = number + (ply % 2 == 0 ? ". " : "... ");
    word += move;
  }
  return words;
}

}  // namespace

void read_pgn_headers(const ParsedGame& parsed, Record& record) {
  record.event = parsed.value("Event");
  record.site = parsed.value("Site");
  record.date = normalized_date(parsed.value("Date"));
  record.round = parsed.value("Round");
  record.players = {{parsed.value("White"), parsed.value("Black")}};
  record.clock = parsed.value("TimeControl");
  record.result = parse_pgn_result(parsed.value("Result"));
  if (!record.result) record.result = parse_pgn_result(parsed.result_token);
  if (record.result) record.result->reason = reason_of(parsed.value("Termination"));
}

std::string write_pgn(const Record& record, const PgnBody& body) {
  std::string out;
  write_tag(out, "Event", record.event);
  write_tag(out, "Site", record.site);
  write_tag(out, "Date", normalized_date(record.date, '.'));
  write_tag(out, "Round", record.round);
  write_tag(out, "White", record.players[Side::first]);
  write_tag(out, "Black", record.players[Side::second]);
  write_tag(out, "Result", pgn_result_text(record.result));
  if (!record.clock.empty()) write_tag(out, "TimeControl", record.clock);
  if (record.result) write_tag(out, "Termination", termination_of(record.result->reason));
  for (const auto& [key, value] : body.tags) write_tag(out, key, value);
  out += '\n';
  std::vector<std::string> words = numbered(record, body);
  words.emplace_back(pgn_result_text(record.result));
  write_movetext(out, words, record.comments, pgn_lines);
  return out;
}

std::string normalized_date(std::string text, char separator) {
  std::string_view rest = text;
  const auto take_part = [&](std::size_t digits, std::string_view unit) {
    const std::string_view part = take_while(rest, is_digit, digits);
    take_any(rest, {unit, ".", "-", "/"});
    take_while(rest, is_blank);
    return part;
  };
  const std::string_view year = take_part(4, "년");
  const std::string_view month = take_part(2, "월");
  const std::string_view day = take_part(2, "일");
  if (year.size() != 4 || month.empty() || day.empty() || !rest.empty()) return text;
  std::string date(year);
  for (const std::string_view part : {month, day})
    (date += separator).append(2 - part.size(), '0').append(part);
  return date;
}

}  // namespace daeguk::records
