// From a line that a GUI sends to a typed command. Positions and moves are yet to be judged.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "shared-rules/table.hpp"

namespace daeguk::app::uci {

using std::chrono::milliseconds;

// The options that are numbers, with their defaults.
struct Options {
  int hash = 16;  // MiB.
  int threads = 1;
  int multi_pv = 1;
  int overhead = 30;  // Milliseconds that a move may lose between the engine and the clock.
};

struct Spin {
  std::string_view name;
  int Options::* member;
  int least;
  int most;
  bool needs_smp = false;
};

inline constexpr auto spins = std::to_array<Spin>({
    {"Hash", &Options::hash, 1, 65'536},
    {"Threads", &Options::threads, 1, 256, true},
    {"MultiPV", &Options::multi_pv, 1, 500, true},
    {"Move Overhead", &Options::overhead, 0, 5000},
});

// The commands that have no arguments. `none` is a blank line, or a command that asks for nothing.
enum class SimpleCommand : std::uint8_t {
  none,
  identify,
  is_ready,
  clear_hash,
  stop,
  ponder_hit,
  quit,
  show
};

struct SetSpin {
  const Spin* spin;
  int value;
};

struct SetVariant {
  std::string name;
};

struct SetPosition {
  std::optional<std::string> fen;  // None for the usual start.
  std::vector<std::string> moves;
};

struct Go {
  BySide<std::optional<milliseconds>> time;  // White's first.
  BySide<milliseconds> increment{};
  std::optional<milliseconds> byoyomi;
  std::optional<milliseconds> move_time;
  int moves_to_go = 0;  // 0 if the time is for the whole game.
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<int> mate;
  std::optional<int> perft;
  bool infinite = false;
  bool ponder = false;
  std::vector<std::string> moves;  // Empty for all.
  std::vector<rules::Objection>
      refused;  // Limits that could not be read. A GUI waits for its move all the same.
};

using Command = std::variant<SimpleCommand, SetSpin, SetVariant, SetPosition, Go>;

struct ParsedLine {
  Result<Command, rules::Objection> command;
  // The first word that means nothing. The protocol has such words skipped, and the rest of the line obeyed.
  std::optional<std::string> skipped;
};

// `line` may be any bytes.
ParsedLine parse(std::string_view line);

std::vector<std::string_view> words_of(std::string_view line);
// Without regard to case.
bool same_name(std::string_view a, std::string_view b);

// A GUI's text for an `info string`: in quotes, cut short, and with nothing that could break the line.
std::string quoted_ascii(std::string_view text);

}  // namespace daeguk::app::uci
