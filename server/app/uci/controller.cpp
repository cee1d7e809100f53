#include "server/app/uci/controller.hpp"

#include <algorithm>
#include <new>
#include <ostream>
#include <stdexcept>
#include <utility>

namespace daeguk::app::uci {
namespace {

Variant first_variant(const GameEngine& engine, std::string_view rules) {
  const auto variant = variant_named(engine, rules.empty() ? engine.facts().variants.front().name : rules);
  if (!variant) throw std::invalid_argument(variant.error().why);
  return *variant;
}

std::size_t in_bytes(int mebibytes) { return static_cast<std::size_t>(mebibytes) << 20; }

}  // namespace

Controller::Controller(const engine::EngineSetup& setup, std::unique_ptr<GameEngine> engine,
                       std::ostream& out)
    : setup_(setup),
      engine_(std::move(engine)),
      out_(out),
      default_variant_(first_variant(*engine_, setup.rules)),
      board_(*Board::set_up(*engine_, default_variant_)) {
  engine_->reset(in_bytes(options_.hash));
}

std::optional<rules::Objection> Controller::set_variant(std::string_view name) {
  const auto variant = variant_named(*engine_, name);
  if (!variant) return variant.error();
  if (variant->name != board_.variant.name) clear_hash();
  board_ = *Board::set_up(*engine_, *variant);
  return std::nullopt;
}

std::optional<rules::Objection> Controller::set_position(const SetPosition& position) {
  auto board = Board::set_up(*engine_, board_.variant, position);
  if (!board) return board.error();
  board_ = std::move(*board);
  return std::nullopt;
}

std::optional<rules::Objection> Controller::set_option(const SetSpin& set) {
  if (set.spin->needs_smp && !facts().has_smp)
    return rules::Objection{"there is no option " + quoted_ascii(set.spin->name)};
  if (set.spin->member == &Options::hash) {
    wait_for_search();
    try {
      engine_->reset(in_bytes(set.value));
    } catch (const std::bad_alloc&) {
      return rules::Objection{"there is no memory for a Hash of " + std::to_string(set.value) + " MiB"};
    }
  }
  options_.*set.spin->member = set.value;
  return std::nullopt;
}

void Controller::clear_hash() {
  wait_for_search();
  engine_->clear();
}

void Controller::search(const Go& go, SearchThread::Listener listener) {
  wait_for_search();
  SearchRequest request = request_for(go);
  const auto time_limits =
      allocate_time(go, board_.colour_to_move(), milliseconds(options_.overhead), request.moves.size() == 1);
  const bool limited = time_limits || go.depth || go.mate || request.strength.nodes;
  auto work = [this, request = std::move(request)](const std::stop_token& stop, const Report& report) {
    if (request.moves.empty()) return Moves();
    return engine_->can_search(request.strength) ? engine_->search(request, stop, report)
                                                 : play_as_level(request, report);
  };
  search_.emplace(std::move(work), limited, go, time_limits, std::move(listener));
}

void Controller::ponder_hit() {
  if (search_) search_->ponder_hit();
}

void Controller::wait_for_search() {
  if (search_) search_->finish_if_limited();
  search_.reset();
}

void Controller::send(const std::string& line) {
  const std::scoped_lock lock(output_mutex_);
  out_ << line + '\n' << std::flush;
}

// The strongest level has only the GUI's limits. A weaker one keeps its own too, and errs anew in each
// search.
SearchRequest Controller::request_for(const Go& go) {
  const bool strongest = setup_.level->deep;
  engine::Strength strength = strongest ? engine::Strength{} : setup_.level->strength;
  strength.depth = std::min(strength.depth, go.depth.value_or(strength.depth));
  if (go.nodes) strength.nodes = std::min(*go.nodes, strength.nodes.value_or(*go.nodes));
  Moves moves = go.moves.empty() ? *board_.table->legal_moves() : go.moves;
  return {.table = board_.table,
          .variant = board_.variant,
          .moves = board_.is_over() ? Moves() : std::move(moves),
          .strength = strength,
          .seed = strongest ? 0 : seeds_.next(),
          .multi_pv = static_cast<std::size_t>(options_.multi_pv),
          .threads = options_.threads};
}

// A level that has a way of its own to choose plays as it does on the server, where a game may have ended
// that the variant plays on. It takes no `searchmoves`, but keeps to them.
Moves Controller::play_as_level(const SearchRequest& request, const Report& report) const {
  const auto afresh =
      facts().game->open({.rules = request.variant.rule_set, .position = request.table->position()});
  const rules::Table& table = request.table->outcome() && afresh ? **afresh : *request.table;
  const engine::SearchResult found = setup_.engine->think(table, request.strength, request.seed, {});
  if (std::ranges::count(request.moves, found.move) == 0) return {request.moves.front()};
  report({{{found.depth, found.score, {found.move}}}, found.nodes, found.depth});
  return {found.move};
}

}  // namespace daeguk::app::uci
