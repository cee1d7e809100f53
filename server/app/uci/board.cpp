#include "server/app/uci/board.hpp"

#include <tuple>
#include <utility>

#include "server/core/refusal.hpp"

namespace daeguk::app::uci {

Result<Board, rules::Objection> Board::set_up(const GameEngine& engine, const Variant& variant,
                                              const SetPosition& position) {
  auto opened = engine.facts().game->open({.rules = variant.rule_set, .position = position.fen});
  if (!opened) return opened.error();
  rules::Table& table = **opened;
  Board board{&engine, variant, std::move(*opened)};
  for (int made = 0; const std::string& text : position.moves) {
    const std::string which = "move " + std::to_string(++made) + ", " + quoted_ascii(text) + ": ";
    if (board.is_over()) return rules::Objection{which + "the game is over: " + *board.result_text()};
    const auto move = table.check(text);
    if (!move) return rules::Objection{which + move.error().why};
    std::ignore = table.play(*move);
  }
  return board;
}

bool Board::is_over() const {
  const auto end = ending();
  return end && end->is_final;
}

std::optional<std::string> Board::result_text() const {
  const auto end = ending();
  if (!end) return std::nullopt;
  const std::string who =
      end->winner ? std::string(engine->facts().game->sides[*end->winner]) + " wins" : "drawn";
  return who + " by " + std::string(end->means);
}

std::string Board::description() const {
  return "Fen: " + table->position() + "\nEnding: " + result_text().value_or("none");
}

std::string Board::perft_by_move(int depth) const {
  std::string text;
  std::uint64_t total = 0;
  for (const std::string& move : is_over() ? Moves() : *table->legal_moves()) {
    const std::uint64_t lines = engine->perft(*table, move, depth);
    text += move + ": " + std::to_string(lines) + '\n';
    total += lines;
  }
  return text + "\nNodes searched: " + std::to_string(total) + '\n';
}

Result<Variant, rules::Objection> variant_named(const GameEngine& engine, std::string_view name) {
  const std::vector<Variant>& variants = engine.facts().variants;
  for (const Variant& variant : variants) {
    if (same_name(name, variant.name)) return variant;
  }
  return rules::Objection{"the variant " + quoted_ascii(name) +
                          " is not one of: " + listed(variants, &Variant::name)};
}

}  // namespace daeguk::app::uci
