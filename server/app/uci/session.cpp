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

using engine::janggi::SearchMemory;
using engine::janggi::Variant;

SearchMemory memory_of(int mebibytes) { return SearchMemory(static_cast<std::size_t>(mebibytes) << 20); }

class Session {
 public:
  Session(const engine::EngineSetup& setup, const Variant& variant, std::ostream& out)
      : setup_(setup), out_(out), default_variant_(&variant), variant_(&variant) {}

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

  // Waits for the last `go` to send its move. A script need not wait for one search before it asks for the
  // next.
  void wait_for_search() {
    if (search_) search_->finish_if_limited();
    search_.reset();
  }

 private:
  void handle(SimpleCommand command) {
    switch (command) {
      case SimpleCommand::none: break;
      case SimpleCommand::identify: identify(); break;
      case SimpleCommand::is_ready: send("readyok"); break;
      case SimpleCommand::clear_hash: clear_hash(); break;
      case SimpleCommand::show: send(board_.description()); break;
      case SimpleCommand::ponder_hit:
        if (search_) search_->ponder_hit();
        break;
      case SimpleCommand::quit: quitting_ = true; [[fallthrough]];
      case SimpleCommand::stop: search_.reset(); break;
    }
  }

  void handle(const SetSpin& set) {
    if (set.spin->member == &Options::hash) {
      wait_for_search();
      try {
        memory_ = memory_of(set.value);
      } catch (const std::bad_alloc&) {
        send_info("there is no memory for a Hash of " + std::to_string(set.value) + " MiB");
        return;
      }
    }
    options_.*set.spin->member = set.value;
  }

  // GUIs read the board's shape from this line of Fairy-Stockfish's.
  void handle(const SetVariant& set) {
    if (std::exchange(variant_, set.variant) != set.variant) clear_hash();
    board_ = *Board::set_up({}, *variant_);
    send_info("variant " + std::string(variant_->name) +
              " files 9 ranks 10 pocket 0 template xiangqi startpos " + board_.game.position_text());
  }

  void handle(const SetPosition& position) {
    auto board = Board::set_up(position, *variant_);
    if (board) {
      board_ = std::move(*board);
    } else {
      send_info(board.error().why);
    }
  }

  void handle(const Go& go) {
    auto moves = board_.moves_among(go.moves);
    if (!moves) {
      send_info(moves.error().why);
      return;
    }
    wait_for_search();
    if (board_.is_over()) send_info("the game is over: " + *board_.result_text());
    if (go.perft) {
      send(board_.perft_by_move(*go.perft));
      return;
    }
    const auto time_limits =
        allocate_time(go, board_.game.to_move(), milliseconds(options_.overhead), moves->size() == 1);
    search_.emplace(request_for(go, std::move(*moves)), go, time_limits, memory_,
                    [this](const std::string& line) { send(line); });
  }

  // The strongest level has only the GUI's limits. A weaker one keeps its own too, and errs anew in each
  // search.
  engine::janggi::SearchRequest request_for(const Go& go, std::vector<janggi::Move> moves) {
    const bool strongest = setup_.level->deep;
    engine::Strength strength = strongest ? engine::Strength{} : setup_.level->strength;
    strength.depth = std::min(strength.depth, go.depth.value_or(strength.depth));
    if (go.nodes) strength.nodes = std::min(*go.nodes, strength.nodes.value_or(*go.nodes));
    return {.game = board_.game,
            .endings = board_.endings,
            .moves = std::move(moves),
            .strength = strength,
            .seed = strongest ? 0 : seeds_.next(),
            .multi_pv = static_cast<std::size_t>(options_.multi_pv),
            .threads = options_.threads};
  }

  void identify() {
    using std::to_string;
    send("id name Daeguk " + std::string(setup_.version));
    send("id author the Daeguk developers");
    for (const Spin& spin : spins) {
      send("option name " + std::string(spin.name) + " type spin default " +
           to_string(Options{}.*spin.member) + " min " + to_string(spin.least) + " max " +
           to_string(spin.most));
    }
    send("option name Clear Hash type button");
    send("option name Ponder type check default false");
    std::string choice = "option name UCI_Variant type combo default " + std::string(default_variant_->name);
    for (const Variant& variant : engine::janggi::variants) choice.append(" var ").append(variant.name);
    send(choice);
    send("uciok");
  }

  void clear_hash() {
    wait_for_search();
    memory_.clear();
  }

  void send_info(const std::string& text) { send("info string " + text); }
  void send(const std::string& line) {
    const std::scoped_lock lock(output_mutex_);
    out_ << line + '\n' << std::flush;
  }

  engine::EngineSetup setup_;
  std::ostream& out_;
  std::mutex output_mutex_;
  Options options_;
  const Variant* default_variant_;
  const Variant* variant_;
  Board board_ = *Board::set_up({}, *variant_);
  SearchMemory memory_ = memory_of(options_.hash);
  Random seeds_{1};
  bool quitting_ = false;
  std::optional<SearchThread> search_;  // Last, since it uses the rest.
};

}  // namespace
}  // namespace daeguk::app::uci

namespace daeguk::app {

void run_uci(const engine::EngineSetup& setup, std::istream& in, std::ostream& out) {
  const auto variant =
      uci::variant_named(setup.rules.empty() ? engine::janggi::variants.front().name : setup.rules);
  if (!variant) throw std::invalid_argument(variant.error().why);
  in.tie(nullptr);  // Or each read would flush `out`, while a search may be writing to it.
  uci::Session session(setup, **variant, out);
  for (std::string line; std::getline(in, line);) {
    if (!session.handle_line(line)) return;
  }
  session.wait_for_search();
}

}  // namespace daeguk::app
