#include "shared-rules/janggi/openings.hpp"

#include "shared-rules/janggi/setups.hpp"

namespace daeguk::janggi {
namespace {

constexpr int plies_of_an_opening = 24;
constexpr std::string_view gwima = "gwima";

// The front of the palace (면).
constexpr BySide<Square> palace_front{{square_at(4, 2), square_at(4, 7)}};

// `first_there` is the first of the side's pieces to stand at the front of its palace.
std::string_view formation(std::string_view setup_code, Kind first_there) {
  if (setup_code == "nbbn") return first_there == Kind::horse ? "myeonma" : "wonangma";
  if (setup_code == "bnnb") return first_there == Kind::elephant ? "yanggwima-myeonsang" : "yanggwima";
  if (first_there == Kind::elephant) return "myeonsang";
  return first_there == Kind::horse ? "gwima-myeonma" : gwima;
}

}  // namespace

std::string opening_of(Game game) {
  BySide<Kind> first_there{{Kind::none, Kind::none}};
  for (; game.moves_made() > 0; game.undo()) {
    const Side mover = other(game.to_move());
    if (game.moves_made() <= plies_of_an_opening && game.history().back().move.to == palace_front[mover])
      first_there[mover] = kind_of(game.position().at(palace_front[mover]));
  }
  const auto codes = setups_of({game.position().board(), game.to_move(), {}});
  if (!codes) return {};
  const std::string_view chos = formation((*codes)[cho], first_there[cho]);
  const std::string_view hans = formation((*codes)[han], first_there[han]);
  std::string name = std::string(chos).append("/").append(hans);
  // Each code is from its own seat, so back ranks that read alike from Cho's have different ones.
  if (chos == gwima && hans == gwima) name += (*codes)[cho] != (*codes)[han] ? "/eotsang" : "/matsang";
  return name;
}

}  // namespace daeguk::janggi
