#include "server/records/pgn.hpp"

#include <array>

#include "server/records/lines.hpp"
#include "server/records/movetext_writer.hpp"

namespace daeguk::records {
namespace {

// The standard's export format keeps lines under 80 characters.
constexpr LineLimits pgn_lines{.words = max_plies, .bytes = 79};

// The standard's words for the reasons that it has words for.
constexpr std::array<std::pair<std::string_view, std::string_view>, 2> terminations{
    {{"timeout", "time forfeit"}, {"", "normal"}}};

std::optional<GameResult> parse_pgn_result(std::string_view result, Side white) {
  if (result == "1-0") return GameResult{white};
  if (result == "0-1") return GameResult{other(white)};
  if (result == "1/2-1/2" || result == "½-½") return GameResult{};
  return std::nullopt;
}

std::string_view pgn_result_text(const std::optional<GameResult>& result, Side white) {
  if (!result) return "*";
  if (!result->winner) return "1/2-1/2";
  return result->winner == white ? "1-0" : "0-1";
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

// Every line's numbered moves in one row, with the comments among them.
class Movetext {
 public:
  Movetext(const Record& record, const PgnBody& body) : record_(record), body_(body) {
    add_line(0, body.black_starts ? 1 : 0);
    words_.emplace_back(pgn_result_text(record.result, body.white));
  }

  void write(std::string& out) const { write_movetext(out, words_, comments_, pgn_lines); }

 private:
  // `first_ply` is even for a move of White's.
  void add_line(std::size_t line, std::size_t first_ply) {
    const std::vector<std::string>& moves = body_.lines[line];
    std::span<const Comment> comments = record_.comments_of(line);
    std::span<const std::size_t> branches = branches_[line];
    bool resumes = true;
    const auto add_comment = [&](std::size_t after) {
      if (comments.empty() || comments.front().after != after) return;
      comments_.push_back({words_.size(), comments.front().text});
      comments = comments.subspan(1);
      resumes = true;
    };
    add_comment(0);
    for (std::size_t made = 0; made < moves.size(); ++made) {
      add_move(first_ply + made, moves[made], std::exchange(resumes, false));
      add_comment(made + 1);
      for (; !branches.empty() && record_.variations[branches.front() - 1].after == made;
           branches = branches.subspan(1)) {
        words_.emplace_back("(");
        add_line(branches.front(), first_ply + made);
        (comment_is_last() ? words_.emplace_back() : words_.back()) += ')';
        resumes = true;
      }
    }
  }

  void add_move(std::size_t ply, const std::string& move, bool resumes) {
    const bool opens_variation = !words_.empty() && words_.back() == "(" && !comment_is_last();
    std::string& word = opens_variation ? words_.back() : words_.emplace_back();
    if (ply % 2 == 0 || resumes)
      word += std::to_string(static_cast<std::size_t>(body_.first_number) + ply / 2) +
              (ply % 2 == 0 ? ". " : "... ");
    word += move;
  }

  bool comment_is_last() const { return !comments_.empty() && comments_.back().after == words_.size(); }

  const Record& record_;
  const PgnBody& body_;
  Branches branches_ = branches_of(record_.variations);
  std::vector<std::string> words_;
  std::vector<Comment> comments_;  // Their `after` counts words.
};

}  // namespace

void read_pgn_headers(const ParsedGame& parsed, Side white, Record& record) {
  record.event = parsed.value("Event");
  record.site = parsed.value("Site");
  record.date = normalized_date(parsed.value("Date"));
  record.round = parsed.value("Round");
  record.players[white] = parsed.value("White");
  record.players[other(white)] = parsed.value("Black");
  record.clock = parsed.value("TimeControl");
  record.result = parse_pgn_result(parsed.value("Result"), white);
  if (!record.result) record.result = parse_pgn_result(parsed.result_token, white);
  if (record.result) record.result->reason = reason_of(parsed.value("Termination"));
}

std::string write_pgn(const Record& record, const PgnBody& body) {
  std::string out;
  write_tag(out, "Event", record.event);
  write_tag(out, "Site", record.site);
  write_tag(out, "Date", normalized_date(record.date, '.'));
  write_tag(out, "Round", record.round);
  write_tag(out, "White", record.players[body.white]);
  write_tag(out, "Black", record.players[other(body.white)]);
  write_tag(out, "Result", pgn_result_text(record.result, body.white));
  if (!record.clock.empty()) write_tag(out, "TimeControl", record.clock);
  if (record.result) write_tag(out, "Termination", termination_of(record.result->reason));
  for (const auto& [key, value] : body.tags) write_tag(out, key, value);
  out += '\n';
  Movetext(record, body).write(out);
  return out;
}

std::string origin_among(const std::string& origin, std::span<const std::string> rivals) {
  if (rivals.empty()) return {};
  const auto on_file = [&](const std::string& rival) { return rival.front() == origin.front(); };
  const auto on_rank = [&](const std::string& rival) { return rival.substr(1) == origin.substr(1); };
  if (std::ranges::none_of(rivals, on_file)) return origin.substr(0, 1);
  return origin.substr(std::ranges::any_of(rivals, on_rank) ? 0 : 1);
}

std::string bare_name(std::string_view variant) {
  std::string bare(variant);
  std::erase_if(bare, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return bare;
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
