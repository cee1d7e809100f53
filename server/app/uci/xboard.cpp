#include "server/app/uci/xboard.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <istream>
#include <limits>
#include <span>
#include <utility>

#include "server/app/uci/xboard_notation.hpp"
#include "server/core/text.hpp"

namespace daeguk::app::uci {
namespace {

constexpr std::string_view xboard_setup = "setup (PH.R.AE..K.C.ph.r.ae..k.c.) 9x10+0_janggi ";
// In Betza's notation, which cannot keep a diagonal to the palace. So these allow more than the rules do, and
// the engine marks and checks the real moves.
constexpr std::string_view xboard_pieces =
    "piece P& fsWfF\npiece H& N\npiece E& Z\npiece R& RFA\npiece C& pRA\npiece A& WF\npiece K& WF";
constexpr int xboard_mate = 100'000;

// Commands that ask for nothing that this engine does.
constexpr auto ignored_commands =
    std::to_array<std::string_view>({"xboard", "accepted", "rejected", "random", "hard", "easy", "otim",
                                     "put", "hover", "name", "rating", "ics", "draw", "hint", "bk", "."});

class XBoardSession {
 public:
  explicit XBoardSession(Controller& controller) : controller_(controller) {}
  XBoardSession(const XBoardSession&) = delete;
  XBoardSession& operator=(const XBoardSession&) = delete;
  ~XBoardSession() { interrupt(); }

  // Returns whether to go on.
  bool handle_line(std::string_view line) {
    const auto [command, rest] = cut(trimmed(line), ' ');
    const std::string_view arguments = trimmed(rest.value_or(""));
    if (command == "quit") return false;
    if (command.empty() || std::ranges::count(ignored_commands, command) > 0) return true;
    if (handle_beside_search(command, arguments)) return true;
    // The engine's move comes before its answer to anything else, unless that calls the move off.
    const bool calls_off = analysing_ || command == "force" || command == "new" || command == "result";
    calls_off ? interrupt() : finish_move();
    if (!handle_game(command, arguments) && !handle_limits(command, arguments))
      controller_.send("Error (unknown command or bad argument): " + quoted_ascii(trimmed(line)));
    start_search();
    return true;
  }

  void finish_move() {
    controller_.wait_for_search();
    take_own_move();
  }

 private:
  bool handle_beside_search(std::string_view command, std::string_view arguments) {
    if (command == "post" || command == "nopost") {
      posting_ = command == "post";
    } else if (command == "computer") {
      against_engine_ = true;
    } else if (command == "?") {
      if (!analysing_) controller_.stop_search();
    } else if (command == "ping") {
      if (!analysing_) finish_move();
      controller_.send("pong " +
                       std::to_string(number_in(arguments, 0, std::numeric_limits<int>::max()).value_or(0)));
    } else {
      return false;
    }
    return true;
  }

  bool handle_game(std::string_view command, std::string_view arguments) {
    if (command == "protover") {
      send_features();
    } else if (command == "new") {
      controller_.clear_hash();
      set_variant(controller_.default_variant().name);
      own_side_ = other(controller_.facts().white);
      go_.depth.reset();
      against_engine_ = false;
    } else if (command == "variant") {
      if (set_variant(arguments)) describe_variant();
    } else if (command == "setboard") {
      set_board(arguments);
    } else if (command == "usermove") {
      play_user_move(arguments);
    } else if (command == "lift") {
      controller_.send("highlight " + xboard::targets_from(*controller_.board().table, arguments));
    } else if (command == "undo" || command == "remove") {
      take_back(command == "undo" ? 1 : 2);
    } else if (command == "go" || command == "playother") {
      const Side to_move = controller_.board().table->to_move();
      own_side_ = command == "go" ? to_move : other(to_move);
    } else if (command == "force" || command == "result" || command == "analyze" || command == "exit") {
      own_side_.reset();
      if (command == "analyze" || command == "exit") analysing_ = command == "analyze";
    } else {
      return false;
    }
    return true;
  }

  bool handle_limits(std::string_view command, std::string_view arguments) {
    constexpr int most = std::numeric_limits<int>::max();
    const auto number = number_in(arguments, -most, most);
    if (command == "level") return set_level(words_of(arguments));
    if (command == "memory" || command == "cores")
      return number && set_spin(command == "memory" ? &Options::hash : &Options::threads, *number);
    if (const auto seconds = xboard::read_seconds(arguments); command == "st" && seconds) {
      go_ = {.byoyomi = seconds, .depth = go_.depth};
      clock_.reset();
    } else if (command == "sd" && number > 0) {
      go_.depth = std::min(*number, engine::Strength{}.depth);
    } else if (command == "time" && number) {
      if (!go_.byoyomi) clock_ = milliseconds(10) * std::max(*number, 0);
    } else {
      return false;
    }
    return true;
  }

  bool set_level(std::span<const std::string_view> words) {
    if (words.size() != 3) return false;
    const auto moves = number_in(words[0], 0, 10'000);
    const auto base = xboard::read_minutes(words[1]);
    const auto increment = xboard::read_seconds(words[2]);
    if (!moves || !base || !increment) return false;
    go_ = {.increment = {{*increment, *increment}}, .depth = go_.depth};
    moves_a_period_ = *moves;
    clock_ = base;
    return true;
  }

  bool set_spin(int Options::* member, int value) {
    const Spin& spin = *std::ranges::find(spins, member, &Spin::member);
    return !controller_.set_option({&spin, std::clamp(value, spin.least, spin.most)});
  }

  void send_features() {
    std::string variants;
    for (const Variant& variant : controller_.facts().variants) {
      if (variant.name.starts_with("janggi"))
        variants.append(variants.empty() ? "" : ",").append(variant.name);
    }
    controller_.send(
        "feature myname=\"Daeguk " + std::string(controller_.setup().version) + "\" variants=\"" + variants +
        "\" setboard=1 usermove=1 ping=1 playother=1 memory=1 smp=1 highlight=1 colors=0 draw=0 sigint=0 "
        "sigterm=0 done=1");
  }

  bool set_variant(std::string_view name) {
    const auto objection = controller_.set_variant(name);
    if (objection) controller_.send("Error (" + objection->why + "): variant");
    if (!objection) game_ = SetPosition{};
    return !objection;
  }

  void describe_variant() {
    controller_.send(std::string(xboard_setup) +
                     xboard::write_position(controller_.board().table->position()));
    controller_.send(std::string(xboard_pieces));
  }

  // Until the next position, the protocol has every move refused.
  void set_board(std::string_view fen) {
    game_ = SetPosition{std::string(fen)};
    if (const auto objection = controller_.set_position(*game_)) {
      controller_.send("tellusererror Illegal position: " + objection->why);
      game_.reset();
    }
  }

  void play_user_move(std::string_view text) {
    const auto move = controller_.board().table->check(xboard::read_move(text));
    if (game_ && move && !controller_.board().is_over()) {
      play(*move);
      if (own_side_) announce_result(controller_.board());
      return;
    }
    const std::string why = move ? "there is no game to play it in" : move.error().why;
    const std::string shown = quoted_ascii(text);
    controller_.send("Illegal move (" + why + "): " + shown.substr(1, shown.size() - 2));
  }

  void play(const std::string& move) {
    game_->moves.push_back(move);
    controller_.set_position(*game_);
  }

  void take_back(std::size_t moves) {
    if (!game_) return;
    game_->moves.resize(game_->moves.size() - std::min(moves, game_->moves.size()));
    controller_.set_position(*game_);
  }

  // XBoard does not know janggi's endings, so the engine claims each. Between engines it takes a claim to
  // have won for a false one, so there that is left for the loser to admit.
  void announce_result(const Board& board) {
    const auto ending = board.ending();
    if (!ending || (against_engine_ && ending->winner == own_side_)) return;
    const std::string_view decided = ending->winner == controller_.facts().white ? "1-0" : "0-1";
    controller_.send(std::string(ending->winner ? decided : "1/2-1/2") + " {" + *board.result_text() + '}');
  }

  void start_search() {
    const Board& board = controller_.board();
    if (!game_ || board.is_over() || (!analysing_ && (own_side_ != board.table->to_move() || board.ending())))
      return;
    Go go = analysing_ ? Go{.infinite = true} : go_;
    if (!analysing_ && clock_) go.time = {{clock_, clock_}};
    if (moves_a_period_ > 0)
      go.moves_to_go = moves_a_period_ - static_cast<int>(game_->moves.size() / 2) % moves_a_period_;
    wants_move_ = !analysing_;
    controller_.search(go, {[this, always = analysing_](const SearchInfo& info, milliseconds elapsed) {
                              if ((always || posting_) && !info.lines.empty()) post(info, elapsed);
                            },
                            [this](const Moves& line) { answer(line.front()); }});
  }

  void post(const SearchInfo& info, milliseconds elapsed) {
    const auto& [depth, score, moves] = info.lines.front();
    const int sign = score > 0 ? 1 : -1;
    const int shown = engine::is_decisive(score) ? sign * (xboard_mate + moves_to_end(score))
                                                 : score * 100 / controller_.facts().pawn;
    std::string text = std::to_string(depth) + ' ' + std::to_string(shown) + ' ' +
                       std::to_string(elapsed.count() / 10) + ' ' + std::to_string(info.nodes);
    for (const std::string& move : moves) text += ' ' + xboard::write_move(move);
    controller_.send(text);
  }

  // On the search's thread. The board stays as it is until that has been joined.
  void answer(const std::string& move) {
    if (!wants_move_) return;
    own_move_ = move;
    controller_.send("move " + xboard::write_move(move));
    SetPosition after = *game_;
    after.moves.push_back(move);
    const Board& board = controller_.board();
    announce_result(*Board::set_up(*board.engine, board.variant, after));
  }

  // A move that was sent before the search could be called off stands.
  void interrupt() {
    wants_move_ = false;
    controller_.stop_search();
    take_own_move();
  }

  void take_own_move() {
    if (const auto move = std::exchange(own_move_, std::nullopt)) play(*move);
  }

  Controller& controller_;
  std::optional<SetPosition> game_ = SetPosition{};  // None after a position that was refused.
  std::optional<Side> own_side_;                     // None in force mode.
  bool analysing_ = false;
  Go go_;
  int moves_a_period_ = 40;
  std::optional<milliseconds> clock_ = std::chrono::minutes(5);
  std::optional<std::string> own_move_;  // Sent, and not yet on the board.
  std::atomic<bool> wants_move_ = false;
  std::atomic<bool> against_engine_ = false;
  std::atomic<bool> posting_ = false;
};

}  // namespace

void run_xboard(Controller& controller, std::istream& in) {
  XBoardSession session(controller);
  for (std::string line; std::getline(in, line);) {
    if (!session.handle_line(line)) return;
  }
  session.finish_move();
}

}  // namespace daeguk::app::uci
