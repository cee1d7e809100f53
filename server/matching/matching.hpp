// Maximum-weight matching in a general graph, by LEMON's blossom algorithm.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace daeguk::matching {

struct Edge {
  std::size_t a;
  std::size_t b;
  std::int64_t weight;
};

// Both give the chosen edges in the order that they were given.
std::vector<Edge> maximum_weight_matching(std::size_t nodes, const std::vector<Edge>& edges);
// None if no matching covers every node.
std::optional<std::vector<Edge>> maximum_weight_perfect_matching(std::size_t nodes,
                                                                 const std::vector<Edge>& edges);

}  // namespace daeguk::matching
