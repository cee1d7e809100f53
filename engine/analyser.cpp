#include "engine/analyser.hpp"

#include <functional>

namespace daeguk::engine {

std::vector<PrincipalVariation> Analyser::best_lines(const rules::Table& table, std::uint64_t nodes,
                                                     std::size_t count) {
  std::vector<PrincipalVariation> lines;
  std::vector<std::string> taken;
  while (lines.size() < count) {
    auto line = best_line(table, nodes, taken, {});
    if (!line) break;
    taken.push_back(line->moves.front());
    lines.push_back(*std::move(line));
  }
  // Each search builds on the last, so a later line may turn out the better.
  std::ranges::stable_sort(lines, std::greater(), &PrincipalVariation::score);
  return lines;
}

}  // namespace daeguk::engine
