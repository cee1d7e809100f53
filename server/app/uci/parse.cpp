#include "server/app/uci/parse.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "engine/strength.hpp"
#include "server/core/refusal.hpp"
#include "server/core/text.hpp"

namespace daeguk::app::uci {
namespace {

using rules::Objection;
using Words = std::span<const std::string_view>;
using Parsed = Result<Command, Objection>;

constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t deepest_perft = 7;  // Minutes from the start, and nothing can stop it.

// Takes the words up to `mark`, and drops the mark.
std::string take_until(Words& words, std::string_view mark = {}) {
  std::string text;
  while (!words.empty()) {
    const std::string_view word = words.front();
    words = words.subspan(1);
    if (word == mark) break;
    text.append(text.empty() ? "" : " ").append(word);
  }
  return text;
}

Result<std::int64_t, Objection> number_for(std::string_view name, std::string_view text, std::int64_t least,
                                           std::int64_t most) {
  if (const auto number = number_in(text, least, most)) return *number;
  std::string why = std::string(name) + " must be a whole number";
  if (least > -largest) why += " from " + std::to_string(least);
  if (most < largest) why += " to " + std::to_string(most);
  return Objection{why + ", not " + quoted_ascii(text)};
}

Parsed parse_option(Words words) {
  if (words.empty() || words.front() != "name") return Objection{"setoption takes: name NAME [value VALUE]"};
  words = words.subspan(1);
  const std::string name = take_until(words, "value");
  const std::string value = take_until(words);
  for (const Spin& spin : spins) {
    if (!same_name(name, spin.name)) continue;
    const auto number = number_for(spin.name, value, spin.least, spin.most);
    if (!number) return number.error();
    return SetSpin{&spin, static_cast<int>(*number)};
  }
  if (same_name(name, "Clear Hash")) return SimpleCommand::clear_hash;
  if (same_name(name, "Ponder")) {  // It only tells a GUI that `go ponder` works.
    if (same_name(value, "true") || same_name(value, "false")) return SimpleCommand::none;
    return Objection{"Ponder must be true or false, not " + quoted_ascii(value)};
  }
  if (!same_name(name, "UCI_Variant")) return Objection{"there is no option " + quoted_ascii(name)};
  return SetVariant{value};
}

Parsed parse_position(Words words) {
  const std::string start = take_until(words, "moves");
  SetPosition position{.moves = {words.begin(), words.end()}};
  if (start.starts_with("fen ")) position.fen = cut(start, ' ').after;
  if (position.fen || start == "startpos") return position;
  return Objection{"position takes startpos or fen FEN, and then moves MOVE...; not " + quoted_ascii(start)};
}

// A GUI may report a clock that has run out as less than nothing. The upper bound keeps sums from
// overflowing.
milliseconds time_of(std::int64_t count) {
  return std::clamp<milliseconds>(milliseconds(count), milliseconds(0), std::chrono::days(365));
}

// Some GUIs ask for more than any engine can do, to mean no limit.
int moves_of(std::int64_t count) {
  return static_cast<int>(std::min<std::int64_t>(count, engine::Strength{}.depth));
}

struct Limit {
  std::string_view word;
  std::int64_t least;
  std::int64_t most;
  void (*set)(Go& go, std::int64_t value);
};

constexpr auto go_limits = std::to_array<Limit>({
    {"wtime", -largest, largest, [](Go& go, std::int64_t n) { go.time[Side::first] = time_of(n); }},
    {"btime", -largest, largest, [](Go& go, std::int64_t n) { go.time[Side::second] = time_of(n); }},
    {"winc", 0, largest, [](Go& go, std::int64_t n) { go.increment[Side::first] = time_of(n); }},
    {"binc", 0, largest, [](Go& go, std::int64_t n) { go.increment[Side::second] = time_of(n); }},
    {"byoyomi", 0, largest, [](Go& go, std::int64_t n) { go.byoyomi = time_of(n); }},
    {"movetime", 0, largest, [](Go& go, std::int64_t n) { go.move_time = time_of(n); }},
    {"movestogo", 0, largest, [](Go& go, std::int64_t n) { go.moves_to_go = moves_of(n); }},
    {"depth", 1, largest, [](Go& go, std::int64_t n) { go.depth = moves_of(n); }},
    {"nodes", 1, largest, [](Go& go, std::int64_t n) { go.nodes = n; }},
    {"mate", 1, largest, [](Go& go, std::int64_t n) { go.mate = moves_of(n); }},
    {"perft", 1, deepest_perft, [](Go& go, std::int64_t n) { go.perft = moves_of(n); }},
});

// Some GUIs send times such as 0.9.
std::string_view without_fraction(std::string_view number) {
  const auto [whole, fraction] = cut(number, '.');
  return fraction && fraction->find_first_not_of("0123456789") == std::string_view::npos ? whole : number;
}

Parsed parse_go(Words words, std::optional<std::string>& skipped) {
  Go go;
  bool in_moves = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    const bool after_moves = std::exchange(in_moves, word == "searchmoves");
    if (in_moves) continue;
    if (const auto* limit = std::ranges::find(go_limits, word, &Limit::word); limit != go_limits.end()) {
      const std::string_view text = ++at < words.size() ? words[at] : "";
      const auto value = number_for(word, without_fraction(text), limit->least, limit->most);
      value ? limit->set(go, *value) : go.refused.push_back(value.error());
    } else if (word == "infinite") {
      go.infinite = true;
    } else if (word == "ponder") {
      go.ponder = true;
    } else if (after_moves) {
      go.moves.emplace_back(word);
      in_moves = true;
    } else if (!skipped) {
      skipped = word;
    }
  }
  return go;
}

constexpr auto simple_commands = std::to_array<std::pair<std::string_view, SimpleCommand>>({
    {"uci", SimpleCommand::identify},
    {"isready", SimpleCommand::is_ready},
    {"ucinewgame", SimpleCommand::clear_hash},
    {"stop", SimpleCommand::stop},
    {"ponderhit", SimpleCommand::ponder_hit},
    {"quit", SimpleCommand::quit},
    {"d", SimpleCommand::show},
    {"debug", SimpleCommand::none},
    {"register", SimpleCommand::none},
});

// None if the word is no command.
std::optional<Parsed> parse_command(std::string_view word, Words rest, std::optional<std::string>& skipped) {
  if (word == "go") return parse_go(rest, skipped);
  if (word == "position") return parse_position(rest);
  if (word == "setoption") return parse_option(rest);
  for (const auto& [name, command] : simple_commands) {
    if (word == name) return Parsed(command);
  }
  return std::nullopt;
}

}  // namespace

ParsedLine parse(std::string_view line) {
  const std::vector<std::string_view> words = words_of(line);
  std::optional<std::string> skipped;
  for (std::size_t at = 0; at < words.size(); ++at) {
    auto command = parse_command(words[at], Words(words).subspan(at + 1), skipped);
    if (command) return {*std::move(command), std::move(skipped)};
    if (!skipped) skipped = words[at];
  }
  return {SimpleCommand::none, std::move(skipped)};
}

std::vector<std::string_view> words_of(std::string_view line) {
  constexpr std::string_view space = " \t\r\n";
  std::vector<std::string_view> words;
  for (line = trimmed(line); !line.empty(); line = trimmed(line.substr(words.back().size()))) {
    words.push_back(line.substr(0, line.find_first_of(space)));
  }
  return words;
}

bool same_name(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::string quoted_ascii(std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(plain, [](char c) { return c < ' ' || c > '~'; }, '?');
  return in_quotes(plain);
}

}  // namespace daeguk::app::uci
