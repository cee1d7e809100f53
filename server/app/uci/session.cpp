#include "server/app/uci/session.hpp"

#include <algorithm>
#include <istream>
#include <utility>

#include "server/app/uci/controller.hpp"
#include "server/app/uci/xboard.hpp"
#include "server/core/text.hpp"

namespace daeguk::app::uci {
namespace {

using std::to_string;

constexpr milliseconds time_without_limits{1000};  // For a `go` of whose limits none could be read.

// A win on points is a mate, as it is in Fairy-Stockfish.
std::string score_text(engine::Score score, engine::Score pawn) {
  if (engine::is_decisive(score))
    return "mate " + to_string(score > 0 ? moves_to_end(score) : -moves_to_end(score));
  return "cp " + to_string(score * 100 / pawn);
}

std::string info_line(const SearchInfo& info, std::size_t rank, milliseconds elapsed, engine::Score pawn) {
  const SearchInfo::PvLine& line = info.lines[rank];
  const std::uint64_t speed = info.nodes * 1000 / std::max<std::uint64_t>(elapsed.count(), 1);
  std::string text = "info depth " + to_string(line.depth) + " seldepth " + to_string(info.selective_depth) +
                     " multipv " + to_string(rank + 1) + " score " + score_text(line.score, pawn) +
                     " nodes " + to_string(info.nodes) + " nps " + to_string(speed) + " hashfull " +
                     to_string(info.fullness) + " time " + to_string(elapsed.count()) + " pv";
  for (const std::string& move : line.moves) text += ' ' + move;
  return text;
}

std::string best_move_lines(const Moves& line) {
  if (line.empty()) return "info depth 0 score mate 0\nbestmove (none)";
  return "bestmove " + line[0] + (line.size() > 1 ? " ponder " + line[1] : "");
}

class Session {
 public:
  explicit Session(Controller& controller) : controller_(controller) {}

  // Returns whether to go on.
  bool handle_line(std::string_view line) {
    const ParsedLine parsed = parse(line);
    if (parsed.skipped) send_info("skipped the unknown word " + quoted_ascii(*parsed.skipped));
    if (parsed.command) {
      std::visit([this](const auto& command) { handle(command); }, *parsed.command);
    } else {
      send_info(parsed.command.error().why);
    }
    return !quitting_;
  }

 private:
  void handle(SimpleCommand command) {
    switch (command) {
      case SimpleCommand::none: break;
      case SimpleCommand::identify: identify(); break;
      case SimpleCommand::is_ready: controller_.send("readyok"); break;
      case SimpleCommand::clear_hash: controller_.clear_hash(); break;
      case SimpleCommand::show: controller_.send(controller_.board().description()); break;
      case SimpleCommand::ponder_hit: controller_.ponder_hit(); break;
      case SimpleCommand::quit: quitting_ = true; [[fallthrough]];
      case SimpleCommand::stop: controller_.stop_search(); break;
    }
  }

  void handle(const SetSpin& set) { accepted(controller_.set_option(set)); }
  void handle(const SetPosition& position) { accepted(controller_.set_position(position)); }

  // GUIs read the board's shape from this line of Fairy-Stockfish's.
  void handle(const SetVariant& set) {
    if (!accepted(controller_.set_variant(set.name))) return;
    const Board& board = controller_.board();
    send_info("variant " + std::string(board.variant.name) + ' ' + std::string(controller_.facts().board) +
              " startpos " + board.table->position());
  }

  // A script need not wait for one search before it asks for the next.
  void handle(Go go) {
    controller_.wait_for_search();
    const Board& board = controller_.board();
    for (const rules::Objection& objection : go.refused) send_info(objection.why);
    if (board.is_over()) send_info("the game is over: " + *board.result_text());
    if (go.perft) {
      controller_.send(board.perft_by_move(*go.perft));
      return;
    }
    const bool has_limit = go.depth || go.nodes || go.mate || allocate_time(go, Side::first, {}, false);
    if (!go.refused.empty() && !has_limit) go.move_time = time_without_limits;
    go.moves = legal_among(go.moves);
    const auto send_lines = [this](const SearchInfo& info, milliseconds elapsed) {
      for (std::size_t rank = 0; rank < info.lines.size(); ++rank)
        controller_.send(info_line(info, rank, elapsed, controller_.facts().pawn));
    };
    controller_.search(go,
                       {send_lines, [this](const Moves& line) { controller_.send(best_move_lines(line)); }});
  }

  Moves legal_among(const Moves& named) {
    Moves legal;
    for (const std::string& text : named) {
      const auto move = controller_.board().table->check(text);
      if (!move) send_info("searchmoves " + quoted_ascii(text) + ": " + move.error().why);
      if (move && std::ranges::count(legal, *move) == 0) legal.push_back(*move);
    }
    return legal;
  }

  void identify() {
    std::string text =
        "id name Daeguk " + std::string(controller_.setup().version) + "\nid author the Daeguk developers\n";
    for (const Spin& spin : spins) {
      if (spin.needs_smp && !controller_.facts().has_smp) continue;
      text += "option name " + std::string(spin.name) + " type spin default " +
              to_string(Options{}.*spin.member) + " min " + to_string(spin.least) + " max " +
              to_string(spin.most) + '\n';
    }
    text += "option name Clear Hash type button\noption name Ponder type check default false\n";
    text.append("option name UCI_Variant type combo default ").append(controller_.default_variant().name);
    for (const Variant& variant : controller_.facts().variants) text.append(" var ").append(variant.name);
    controller_.send(text + "\nuciok");
  }

  bool accepted(const std::optional<rules::Objection>& objection) {
    if (objection) send_info(objection->why);
    return !objection;
  }
  void send_info(const std::string& text) { controller_.send("info string " + text); }

  Controller& controller_;
  bool quitting_ = false;
};

}  // namespace
}  // namespace daeguk::app::uci

namespace daeguk::app {

void run_uci(const engine::EngineSetup& setup, std::istream& in, std::ostream& out) {
  const bool is_janggi = setup.engine->game->name == "janggi";
  uci::Controller controller(setup, is_janggi ? uci::janggi_engine() : uci::reverse_chess_engine(), out);
  in.tie(nullptr);  // Or each read would flush `out`, while a search may be writing to it.
  uci::Session session(controller);
  for (std::string line; std::getline(in, line);) {
    if (is_janggi && trimmed(line) == "xboard") {
      controller.stop_search();
      uci::run_xboard(controller, in);
      return;
    }
    if (!session.handle_line(line)) return;
  }
  controller.wait_for_search();
}

}  // namespace daeguk::app
