// What a game's rules must offer, and the one adapter that turns any such game into a Table.
#pragma once

#include <concepts>
#include <utility>

#include "shared-rules/table.hpp"

namespace daeguk::rules {

// A game is a plain value: a position and the history that its endings depend on. It also has
// `legal_moves()`, or `random_move(random)` if they cannot be listed. If a move takes time to play out, it
// has `settle_time()` and `describe_motion(out)`.
template <class G>
concept Game = std::copyable<G> && requires(G game, const G& view, typename G::Move move, const Start& start,
                                            std::string_view text, JsonWriter& out) {
  { G::open(start) } -> std::same_as<Result<G, Objection>>;
  { view.position_text() } -> std::same_as<std::string>;
  { view.to_move() } -> std::same_as<Side>;
  { view.in_check() } -> std::same_as<bool>;
  { view.outcome() } -> std::same_as<std::optional<Outcome>>;
  // Reading yields any move that `play` can carry out; whether the rules allow it is a second question.
  { view.read_move(text) } -> std::same_as<Result<typename G::Move, Objection>>;
  { view.objection_to(move) } -> std::same_as<std::optional<Objection>>;
  { to_text(move) } -> std::same_as<std::string>;
  game.play(move);
  game.undo();
  view.describe_state(out);
  view.describe_result(out);
};

template <Game G>
class TableOf final : public Table {
 public:
  explicit TableOf(G game) : game_(std::move(game)) {}

  static Result<std::unique_ptr<Table>, Objection> open(const Start& start) {
    auto game = G::open(start);
    if (!game) return game.error();
    return std::make_unique<TableOf>(std::move(*game));
  }

  const G& game() const { return game_; }

  std::unique_ptr<Table> clone() const override { return std::make_unique<TableOf>(game_); }
  std::string position() const override { return game_.position_text(); }
  Side to_move() const override { return game_.to_move(); }
  bool in_check() const override { return game_.in_check(); }
  std::optional<Outcome> outcome() const override { return game_.outcome(); }

  std::optional<std::vector<std::string>> legal_moves() const override {
    if constexpr (requires { game_.legal_moves(); }) {
      const auto moves = game_.legal_moves();
      std::vector<std::string> texts;
      texts.reserve(moves.size());
      for (const auto& move : moves) texts.push_back(to_text(move));
      return texts;
    } else {
      return std::nullopt;
    }
  }

  std::string random_move(Random& random) const override {
    if constexpr (requires { game_.random_move(random); }) {
      return to_text(game_.random_move(random));
    } else {
      return to_text(random.pick(game_.legal_moves()));
    }
  }

  Result<std::string, Objection> check(std::string_view text) const override {
    const auto move = game_.read_move(text);
    if (!move) return move.error();
    if (auto objection = game_.objection_to(*move)) return *std::move(objection);
    return to_text(*move);
  }

  bool play(std::string_view text) override {
    const auto move = game_.read_move(text);
    if (move) game_.play(*move);
    return static_cast<bool>(move);
  }

  void undo() override { game_.undo(); }

  std::chrono::milliseconds settle_time() const override {
    if constexpr (requires { game_.settle_time(); }) {
      return game_.settle_time();
    } else {
      return {};
    }
  }

  void describe_motion(JsonWriter& out) const override {
    if constexpr (requires { game_.settle_time(); }) {
      game_.describe_motion(out);
    } else {
      out.value(nullptr);
    }
  }

  void describe_state(JsonWriter& out) const override { game_.describe_state(out); }
  void describe_result(JsonWriter& out) const override { game_.describe_result(out); }

 private:
  G game_;
};

// The game behind a table that G's own GameType opened.
template <Game G>
const G& game_of(const Table& table) {
  return static_cast<const TableOf<G>&>(table).game();
}

}  // namespace daeguk::rules
