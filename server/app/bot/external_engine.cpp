#include "server/app/bot/external_engine.hpp"

#include <stdexcept>

#include "server/core/text.hpp"
#include "shared-rules/omok/notation.hpp"

namespace daeguk::app {
namespace {

constexpr Millis start_within = std::chrono::seconds(20);

// Gomocup's rows count from the top.
std::string gomocup_stone(omok::Point point, bool own) {
  return std::to_string(omok::column_of(point)) + ',' +
         std::to_string(omok::board_size - 1 - omok::row_of(point)) + (own ? ",1" : ",2");
}

}  // namespace

ExternalEngine::ExternalEngine(const BotOptions& options, const std::string& rules)
    : gomocup_(options.game == "omok"), process_("the engine", {"/bin/sh", "-c", options.engine}) {
  process_.allow(start_within);
  gomocup_ ? open_gomocup(options, rules) : open_uci(options, rules);
}

std::string ExternalEngine::move(const std::string& position, const std::vector<std::string>& moves,
                                 Millis time, Millis grace) {
  process_.allow(time + grace);
  return gomocup_ ? gomocup_move(position, moves, time) : uci_move(position, moves, time);
}

void ExternalEngine::open_uci(const BotOptions& options, const std::string& rules) {
  process_.send("uci");
  const std::string offered = process_.read_until("uciok");
  // The rule set by its own name if the engine has it, or else Fairy-Stockfish's nearest.
  for (const std::string& variant : {rules, options.game + rules, options.game}) {
    const auto is_offered = [&](char after) {
      return offered.find(" var " + variant + after) != std::string::npos;
    };
    if (!is_offered(' ') && !is_offered('\n') && !is_offered('\r')) continue;
    process_.send("setoption name UCI_Variant value " + variant);
    break;
  }
  for (const std::string& option : options.engine_options) {
    const auto [name, value] = cut(option, '=');
    process_.send("setoption name " + std::string(name) + (value ? " value " + std::string(*value) : ""));
  }
  process_.send("ucinewgame");
  process_.send("isready");
  process_.read_until("readyok");
}

void ExternalEngine::open_gomocup(const BotOptions& options, const std::string& rules) {
  process_.send("START " + std::to_string(omok::board_size));
  process_.read_until("OK");
  // It has no rule for Korean omok, whose nearest is exactly five.
  const char* const plain = rules == "freestyle" ? "0" : "1";
  process_.send(std::string("INFO rule ") + (rules == "renju" ? "4" : plain));
  for (const std::string& option : options.engine_options) {
    const auto [name, value] = cut(option, '=');
    process_.send("INFO " + std::string(name) + ' ' + std::string(value.value_or("")));
  }
}

std::string ExternalEngine::uci_move(const std::string& position, const std::vector<std::string>& moves,
                                     Millis time) {
  std::string command = "position fen " + position + (moves.empty() ? "" : " moves");
  for (const std::string& each : moves) command += ' ' + each;
  process_.send(command);
  process_.send("go movetime " + std::to_string(time.count()));
  while (true) {
    const std::string line = process_.read_line();
    const std::vector<std::string_view> words = split(line, ' ');
    if (!words.empty() && words[0] == "bestmove") return std::string(words.size() > 1 ? words[1] : "");
  }
}

std::string ExternalEngine::gomocup_move(const std::string& position, const std::vector<std::string>& moves,
                                         Millis time) {
  const auto start = omok::parse_position(position);
  if (!start) throw std::runtime_error(start.error().why);
  const Side own = moves.size() % 2 == 0 ? start->to_move : other(start->to_move);
  process_.send("INFO timeout_turn " + std::to_string(time.count()));
  process_.send("BOARD");
  // An engine takes the first stone for black's.
  for (const Side side : both_sides) {
    for (int row = 0; row < omok::board_size; ++row) {
      for (int column = 0; column < omok::board_size; ++column) {
        const omok::Point point = omok::point_at(column, row);
        if (start->board.has_stone(side, point)) process_.send(gomocup_stone(point, side == own));
      }
    }
  }
  for (std::size_t i = 0; i < moves.size(); ++i)
    process_.send(gomocup_stone(*omok::parse_point(moves[i]), (moves.size() - i) % 2 == 0));
  process_.send("DONE");
  while (true) {
    const std::string line = process_.read_line();
    if (line.starts_with("ERROR") || line.starts_with("UNKNOWN")) return std::string(trimmed(line));
    const Cut parts = cut(line, ',');
    const auto x = number_in(trimmed(parts.before), 0, omok::board_size - 1);
    const auto y = number_in(trimmed(parts.after.value_or("")), 0, omok::board_size - 1);
    if (x && y) return omok::to_text(omok::point_at(*x, omok::board_size - 1 - *y));
  }
}

}  // namespace daeguk::app
