#include "server/app/uci/session.hpp"

#include <istream>
#include <mutex>
#include <new>
#include <ostream>
#include <stdexcept>
#include <utility>

#include "server/app/uci/board.hpp"
#include "server/app/uci/search_thread.hpp"

namespace daeguk::app::uci {
namespace {

using engine::janggi::Memory;
using engine::janggi::Variant;

Memory memory_of(int mebibytes) { return Memory(static_cast<std::size_t>(mebibytes) << 20); }

class Session {
 public:
  Session(const engine::EngineSetup& setup, const Variant& variant, std::ostream& out)
      : setup_(setup), out_(out), usual_variant_(&variant), variant_(&variant) {}

  // Returns whether to go on.
  bool hear(std::string_view line) {
    const Reading reading = parse(line);
    if (reading.skipped) inform("skipped the unknown word " + shown(*reading.skipped));
    if (reading.command) {
      std::visit([this](const auto& command) { obey(command); }, *reading.command);
    } else {
      inform(reading.command.error().why);
    }
    return !quitting_;
  }

  // Sees the last `go` to its move. A script need not wait for one search before it asks for the next.
  void settle() {
    if (thinking_) thinking_->finish_if_limited();
    thinking_.reset();
  }

 private:
  void obey(Signal signal) {
    switch (signal) {
      case Signal::none: break;
      case Signal::identify: identify(); break;
      case Signal::is_ready: say("readyok"); break;
      case Signal::forget: forget(); break;
      case Signal::show: say(board_.description()); break;
      case Signal::ponder_hit:
        if (thinking_) thinking_->ponder_hit();
        break;
      case Signal::quit: quitting_ = true; [[fallthrough]];
      case Signal::stop: thinking_.reset(); break;
    }
  }

  void obey(const SetSpin& set) {
    if (set.spin->member == &Options::hash) {
      settle();
      try {
        memory_ = memory_of(set.value);
      } catch (const std::bad_alloc&) {
        inform("there is no memory for a Hash of " + std::to_string(set.value) + " MiB");
        return;
      }
    }
    options_.*set.spin->member = set.value;
  }

  // GUIs read the board's shape from this line of Fairy-Stockfish's.
  void obey(const SetVariant& set) {
    if (std::exchange(variant_, set.variant) != set.variant) forget();
    board_ = *Board::set_up({}, *variant_);
    inform("variant " + std::string(variant_->name) +
           " files 9 ranks 10 pocket 0 template xiangqi startpos " + board_.game.position_text());
  }

  void obey(const SetPosition& position) {
    auto board = Board::set_up(position, *variant_);
    if (board) {
      board_ = std::move(*board);
    } else {
      inform(board.error().why);
    }
  }

  void obey(const Go& go) {
    auto moves = board_.moves_among(go.moves);
    if (!moves) {
      inform(moves.error().why);
      return;
    }
    settle();
    if (board_.is_over()) inform("the game is over: " + *board_.verdict());
    if (go.perft) {
      say(board_.perft_by_move(*go.perft));
      return;
    }
    const auto plan =
        plan_time(go, board_.game.to_move(), milliseconds(options_.overhead), moves->size() == 1);
    thinking_.emplace(assignment_for(go, std::move(*moves)), go, plan, memory_,
                      [this](const std::string& line) { say(line); });
  }

  // The strongest level has only the GUI's limits. A weaker one keeps its own too, and errs anew in each
  // search.
  engine::janggi::Assignment assignment_for(const Go& go, std::vector<janggi::Move> moves) {
    const bool strongest = setup_.level->deep;
    engine::Strength strength = strongest ? engine::Strength{} : setup_.level->strength;
    strength.depth = std::min(strength.depth, go.depth.value_or(strength.depth));
    if (go.nodes) strength.nodes = std::min(*go.nodes, strength.nodes.value_or(*go.nodes));
    return {.game = board_.game,
            .endings = board_.endings,
            .moves = std::move(moves),
            .strength = strength,
            .seed = strongest ? 0 : seeds_.next(),
            .lines = static_cast<std::size_t>(options_.lines),
            .threads = options_.threads};
  }

  void identify() {
    using std::to_string;
    say("id name Daeguk " + std::string(setup_.version));
    say("id author the Daeguk developers");
    for (const Spin& spin : spins) {
      say("option name " + std::string(spin.name) + " type spin default " +
          to_string(Options{}.*spin.member) + " min " + to_string(spin.least) + " max " +
          to_string(spin.most));
    }
    say("option name Clear Hash type button");
    say("option name Ponder type check default false");
    std::string choice = "option name UCI_Variant type combo default " + std::string(usual_variant_->name);
    for (const Variant& variant : engine::janggi::variants) choice.append(" var ").append(variant.name);
    say(choice);
    say("uciok");
  }

  void forget() {
    settle();
    memory_.clear();
  }

  void inform(const std::string& text) { say("info string " + text); }
  void say(const std::string& line) {
    const std::scoped_lock lock(speaking_);
    out_ << line + '\n' << std::flush;
  }

  engine::EngineSetup setup_;
  std::ostream& out_;
  std::mutex speaking_;
  Options options_;
  const Variant* usual_variant_;
  const Variant* variant_;
  Board board_ = *Board::set_up({}, *variant_);
  Memory memory_ = memory_of(options_.hash);
  Random seeds_{1};
  bool quitting_ = false;
  std::optional<Thinking> thinking_;  // Last, since it uses the rest.
};

}  // namespace
}  // namespace daeguk::app::uci

namespace daeguk::app {

void speak_uci(const engine::EngineSetup& setup, std::istream& in, std::ostream& out) {
  const auto variant =
      uci::variant_named(setup.rules.empty() ? engine::janggi::variants.front().name : setup.rules);
  if (!variant) throw std::invalid_argument(variant.error().why);
  in.tie(nullptr);  // Or each read would flush `out`, while a search may be writing to it.
  uci::Session session(setup, **variant, out);
  for (std::string line; std::getline(in, line);) {
    if (!session.hear(line)) return;
  }
  session.settle();
}

}  // namespace daeguk::app
