#include "server/pictures/pictures.hpp"

#include <map>

namespace daeguk::pictures {

Drawing draw(const rules::GameType& game, const Scene& scene) {
  static const std::map<std::string_view, Drawing (*)(const Scene&)> by_game{
      {"janggi", draw_janggi},
      {"omok", draw_omok},
      {"alkkagi", draw_alkkagi},
      {"reverse-chess", draw_reverse_chess}};
  return by_game.at(game.name)(scene);
}

}  // namespace daeguk::pictures
