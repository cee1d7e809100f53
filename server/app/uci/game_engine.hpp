// A game's engine as the front ends for UCI and XBoard see it: moves are text, and no rule shows through.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/engine_setup.hpp"
#include "engine/search/search_info.hpp"

namespace daeguk::app::uci {

using Moves = std::vector<std::string>;
using SearchInfo = engine::SearchInfo<std::string>;
using Report = std::function<void(const SearchInfo&)>;

struct Variant {
  std::string_view name;
  std::string_view rule_set;  // The one that allows the same moves.
};

struct Ending {
  std::optional<Side> winner;
  std::string_view means;  // Such as "two passes".
  bool is_final = true;    // Or else it is for a player to claim, and the GUI may play on.
};

struct SearchRequest {
  std::shared_ptr<const rules::Table> table;
  Variant variant;
  Moves moves;  // To choose among: legal, distinct, and at least one.
  engine::Strength strength;
  std::uint64_t seed = 0;
  std::size_t multi_pv = 1;
  int threads = 1;
};

class GameEngine {
 public:
  struct Facts {
    const rules::GameType* game;
    std::vector<Variant> variants;  // The first is the default.
    Side white;
    engine::Score pawn;      // The score that the protocols call 100.
    std::string_view board;  // Its shape, in the words of Fairy-Stockfish's that GUIs look for.
    bool has_smp;            // Threads and MultiPV.
  };

  explicit GameEngine(Facts facts) : facts_(std::move(facts)) {}
  virtual ~GameEngine() = default;

  const Facts& facts() const { return facts_; }
  virtual std::optional<Ending> ending(const rules::Table& table, const Variant& variant) const = 0;
  // The lines of `depth` moves that begin with this legal one.
  virtual std::uint64_t perft(const rules::Table& table, const std::string& move, int depth) const = 0;

  // Both forget all earlier searches, of which none may be under way. If `reset` throws std::bad_alloc,
  // nothing has changed.
  virtual void reset(std::size_t hash_bytes) = 0;
  virtual void clear() = 0;
  // Whether `search` plays as a level of this strength does.
  virtual bool can_search(const engine::Strength& strength) const = 0;
  // Returns the best line, which is never empty.
  virtual Moves search(const SearchRequest& request, const std::stop_token& stop, const Report& report) = 0;

 private:
  Facts facts_;
};

std::unique_ptr<GameEngine> janggi_engine();
std::unique_ptr<GameEngine> reverse_chess_engine();

}  // namespace daeguk::app::uci
