#include "server/records/pgn.hpp"

#include <array>

#include "server/records/movetext_writer.hpp"

namespace daeguk::records {
namespace {

// The standard's export format keeps lines under 80 characters.
constexpr LineLimits pgn_lines{.words = most_plies, .bytes = 79};

// The standard's words for the reasons that it has words for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 2> terminations{
    {{"timeout", "time forfeit"}, {"", "normal"}}};

std::optional<Verdict> verdict_of(std::string_view result) {
  if (result == "1-0") return Verdict{Side::first};
  if (result == "0-1") return Verdict{Side::second};
  if (result == "1/2-1/2" || result == "½-½") return Verdict{};
  return std::nullopt;
}

std::string_view result_of(const std::optional<Verdict>& verdict) {
  if (!verdict) return "*";
  if (!verdict->winner) return "1/2-1/2";
  return verdict->winner == Side::first ? "1-0" : "0-1";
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

std::vector<std::string> numbered(const Record& record, const PgnPlay& play) {
  std::vector<std::string> words;
  for (const std::string& move : play.moves) {
    const std::size_t ply = words.size() + (play.first_mover == Side::first ? 0 : 1);
    const std::string number = std::to_string(static_cast<std::size_t>(play.first_number) + ply / 2);
    const bool resumes =
        words.empty() || std::ranges::binary_search(record.comments, words.size(), {}, &Comment::after);
    std::string& word = words.emplace_back();
    if (ply % 2 == 0 || resumes) word = number + (ply % 2 == 0 ? ". " : "... ");
    word += move;
  }
  return words;
}

}  // namespace

void read_pgn_headers(const Sheet& sheet, Record& record) {
  record.event = sheet.value("Event");
  record.site = sheet.value("Site");
  record.date = plain_date(sheet.value("Date"));
  record.round = sheet.value("Round");
  record.players = {{sheet.value("White"), sheet.value("Black")}};
  record.clock = sheet.value("TimeControl");
  record.verdict = verdict_of(sheet.value("Result"));
  if (!record.verdict) record.verdict = verdict_of(sheet.result);
  if (record.verdict) record.verdict->reason = reason_of(sheet.value("Termination"));
}

std::string write_pgn(const Record& record, const PgnPlay& play) {
  std::string out;
  write_tag(out, "Event", record.event);
  write_tag(out, "Site", record.site);
  write_tag(out, "Date", plain_date(record.date, '.'));
  write_tag(out, "Round", record.round);
  write_tag(out, "White", record.players[Side::first]);
  write_tag(out, "Black", record.players[Side::second]);
  write_tag(out, "Result", result_of(record.verdict));
  if (!record.clock.empty()) write_tag(out, "TimeControl", record.clock);
  if (record.verdict) write_tag(out, "Termination", termination_of(record.verdict->reason));
  for (const auto& [key, value] : play.tags) write_tag(out, key, value);
  out += '\n';
  std::vector<std::string> words = numbered(record, play);
  words.emplace_back(result_of(record.verdict));
  write_movetext(out, words, record.comments, pgn_lines);
  return out;
}

std::string plain_date(std::string text, char separator) {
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
