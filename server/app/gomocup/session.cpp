#include "server/app/gomocup/session.hpp"

#include <algorithm>
#include <charconv>
#include <istream>
#include <ostream>
#include <sstream>
#include <stdexcept>
#include <utility>
#include <vector>

#include "shared-rules/omok/notation.hpp"
#include "shared-rules/random.hpp"

namespace daeguk::app {
namespace {

using omok::Point;
using Numbers = std::vector<std::int64_t>;

constexpr std::int64_t memory_needed = 32 << 20;
constexpr std::int64_t move_horizon = 15;  // One move takes at most this part of the match's time left.
constexpr std::int64_t longest_turn_ms = 3'600'000;

// The bits of `INFO rule` that we can play by. Continuous games and caro are others.
constexpr std::int64_t exactly_five_bit = 1;
constexpr std::int64_t renju_bit = 4;

struct Command {
  std::string word;  // In upper case.
  std::string rest;
};

Command split_command(const std::string& line) {
  Command command;
  std::istringstream in(line);
  std::getline(in >> command.word >> std::ws, command.rest);
  for (char& c : command.word) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return command;
}

// Integers with commas between them. Empty if the text is anything else.
Numbers numbers_in(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream in(text);
  Numbers numbers;
  for (std::string field; in >> field;) {
    const char* const end = field.data() + field.size();
    const auto [stop, error] = std::from_chars(field.data(), end, numbers.emplace_back());
    if (error != std::errc{} || stop != end) return {};
  }
  return numbers;
}

// The first two of exactly `count` numbers. The protocol counts from 0, and its rows from the top.
std::optional<Point> point_in(const Numbers& numbers, std::size_t count) {
  const auto inside = [](std::int64_t number) { return number >= 0 && number < omok::board_size; };
  if (numbers.size() != count || !inside(numbers[0]) || !inside(numbers[1])) return std::nullopt;
  return omok::point_at(static_cast<int>(numbers[0]), omok::board_size - 1 - static_cast<int>(numbers[1]));
}

std::string coordinates_of(Point point) {
  return std::to_string(omok::column_of(point)) + ',' +
         std::to_string(omok::board_size - 1 - omok::row_of(point));
}

struct Stone {
  Point point;
  bool ours;
};
using Stones = std::vector<Stone>;

// The protocol has no colours, but whoever placed the first stone is black.
Result<std::string, rules::Objection> position_for_our_move(const Stones& stones) {
  omok::Position position{.to_move = stones.empty() || stones.front().ours ? omok::black : omok::white};
  for (const auto [point, ours] : stones) {
    if (!position.board.is_empty(point)) return rules::Objection{coordinates_of(point) + " is taken"};
    position.board.place(ours ? position.to_move : other(position.to_move), point);
  }
  return to_text(position);
}

class Brain {
 public:
  Brain(const engine::EngineSetup& setup, std::istream& in) : setup_(setup), in_(&in) {}

  // One line, or nothing if the command has no answer.
  std::string answer(const Command& command) {
    const auto& [word, rest] = command;
    if (word == "INFO") read_info(split_command(rest));
    if (word == "INFO" || word.empty()) return {};
    if (word == "ABOUT") return R"(name="Daeguk", version=")" + std::string(setup_.version) + '"';
    // Yixin's board sends both sides of the board with START.
    if (word == "START" && numbers_in(rest) == Numbers{omok::board_size}) return start(true);
    if (word == "START" || word == "RECTSTART")
      return start(numbers_in(rest) == Numbers(2, omok::board_size));
    if (word == "RESTART") return start(true);
    if (word == "BEGIN") return stones_.empty() ? move_after({}) : "ERROR the board is not empty";
    if (word == "TURN") return turn(numbers_in(rest));
    if (word == "TAKEBACK") return take_back(numbers_in(rest));
    if (word == "BOARD") return board(read_until_done());
    if (word == "SWAP2BOARD") read_until_done();
    return "UNKNOWN that command is not supported";
  }

 private:
  std::string start(bool size_fits) {
    if (!size_fits) return "ERROR the board must be 15 by 15";
    started_ = true;
    stones_.clear();
    return "OK";
  }

  // The manager reads no answer to INFO, so what cannot be done is reported at the next move.
  void read_info(const Command& info) {
    const Numbers value = numbers_in(info.rest);
    if (value.size() != 1) return;
    if (info.word == "TIMEOUT_TURN") turn_ms_ = value[0];
    if (info.word == "TIMEOUT_MATCH" && value[0] == 0) left_ms_.reset();
    if (info.word == "TIME_LEFT") left_ms_ = value[0];
    if (info.word == "MAX_MEMORY") memory_ = value[0];
    if (info.word == "RULE") rule_ = value[0];
  }

  std::string turn(const Numbers& numbers) {
    const auto point = point_in(numbers, 2);
    if (!point) return "ERROR a move is x,y with both from 0 to 14";
    Stones stones = stones_;
    stones.push_back({*point, false});
    return move_after(std::move(stones));
  }

  std::string take_back(const Numbers& numbers) {
    const auto point = point_in(numbers, 2);
    const auto removed = std::erase_if(stones_, [&](const Stone& stone) { return stone.point == point; });
    return removed > 0 ? "OK" : "ERROR there is no stone on that point";
  }

  // Nothing if the input ends first.
  std::optional<std::vector<Numbers>> read_until_done() {
    std::vector<Numbers> lines;
    for (std::string line; std::getline(*in_, line);) {
      const std::string word = split_command(line).word;
      if (word == "DONE") return lines;
      if (!word.empty()) lines.push_back(numbers_in(line));
    }
    return std::nullopt;
  }

  std::string board(const std::optional<std::vector<Numbers>>& lines) {
    if (!lines) return "ERROR BOARD must end with DONE";
    Stones stones;
    for (const Numbers& numbers : *lines) {
      const auto point = point_in(numbers, 3);
      if (!point || numbers[2] < 1 || numbers[2] > 2)
        return "ERROR a stone is x,y,1 or x,y,2 with x and y from 0 to 14";
      stones.push_back({*point, numbers[2] == 1});
    }
    return move_after(std::move(stones));
  }

  // The stones become the board only if there is a move to answer with, so a refused command can be sent
  // again.
  std::string move_after(Stones stones) {
    if (!started_) return "ERROR START must come first";
    if (memory_ > 0 && memory_ < memory_needed) return "ERROR 32 MiB of memory are needed";
    if ((rule_.value_or(0) & ~(exactly_five_bit | renju_bit)) != 0) return "ERROR the rule must be 0, 1 or 4";
    const auto position = position_for_our_move(stones);
    if (!position) return "ERROR " + position.error().why;
    const auto table = setup_.engine->game->open({.rules = rule_set(), .position = *position});
    if (!table || (*table)->outcome()) return "ERROR the game is over";

    const Point point = *omok::parse_point(session_->think(**table, strength(), seeds_.next(), {}).move);
    stones_ = std::move(stones);
    stones_.push_back({point, true});
    return coordinates_of(point);
  }

  std::string_view rule_set() const {
    if (!rule_) return setup_.rules;
    if ((*rule_ & renju_bit) != 0) return "renju";
    return (*rule_ & exactly_five_bit) != 0 ? "exact" : "freestyle";
  }

  // A tenth of the turn is kept back for the pipe and the manager.
  engine::Strength strength() const {
    const auto bounded = [](std::int64_t ms) {
      return std::chrono::milliseconds(std::clamp<std::int64_t>(ms, 0, longest_turn_ms));
    };
    engine::Strength wanted = setup_.level->strength;
    if (wanted.time && turn_ms_) wanted.time = bounded(*turn_ms_) * 9 / 10;
    return left_ms_ ? wanted.within(bounded(*left_ms_ / move_horizon)) : wanted;
  }

  engine::EngineSetup setup_;
  std::istream* in_;
  std::unique_ptr<engine::EngineSession> session_ = setup_.engine->new_session();
  Random seeds_{1};
  bool started_ = false;
  Stones stones_;
  std::optional<std::int64_t> turn_ms_;
  std::optional<std::int64_t> left_ms_;
  std::optional<std::int64_t> rule_;
  std::int64_t memory_ = 0;  // 0 for no limit.
};

}  // namespace

void run_gomocup(const engine::EngineSetup& setup, std::istream& in, std::ostream& out) {
  if (const auto table = setup.engine->game->open({.rules = setup.rules}); !table)
    throw std::invalid_argument(table.error().why);  // An unknown rule set is refused at once.
  Brain brain(setup, in);
  for (std::string line; std::getline(in, line);) {
    const Command command = split_command(line);
    if (command.word == "END") return;
    if (const std::string answer = brain.answer(command); !answer.empty())
      out << answer << '\n' << std::flush;
  }
}

}  // namespace daeguk::app
