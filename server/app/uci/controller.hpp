// What both protocols drive: one engine at one level, with its board, its options and its search.
#pragma once

#include <iosfwd>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "server/app/uci/board.hpp"
#include "server/app/uci/search_thread.hpp"

namespace daeguk::app::uci {

class Controller {
 public:
  // Throws std::invalid_argument if the setup's rules are no variant.
  Controller(const engine::EngineSetup& setup, std::unique_ptr<GameEngine> engine, std::ostream& out);

  const engine::EngineSetup& setup() const { return setup_; }
  const GameEngine::Facts& facts() const { return engine_->facts(); }
  const Variant& default_variant() const { return default_variant_; }
  const Board& board() const { return board_; }

  // Each of these changes nothing if it objects. A variant begins at its starting position.
  std::optional<rules::Objection> set_variant(std::string_view name);
  std::optional<rules::Objection> set_position(const SetPosition& position);
  std::optional<rules::Objection> set_option(const SetSpin& set);
  void clear_hash();

  // Chooses among `go`'s moves, which are legal. If the game is over, the answer is an empty line.
  void search(const Go& go, SearchThread::Listener listener);
  void ponder_hit();
  // Both return once the search has answered. Waiting stops only a search that has no limit.
  void stop_search() { search_.reset(); }
  void wait_for_search();

  // Writes a line. Any thread may call it.
  void send(const std::string& line);

 private:
  SearchRequest request_for(const Go& go);
  Moves play_as_level(const SearchRequest& request, const Report& report) const;

  engine::EngineSetup setup_;
  std::unique_ptr<GameEngine> engine_;
  std::ostream& out_;
  std::mutex output_mutex_;
  Options options_;
  Variant default_variant_;
  Board board_;
  Random seeds_{1};
  std::optional<SearchThread> search_;  // Last, since it uses the rest.
};

}  // namespace daeguk::app::uci
