#include "server/matching/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace daeguk::matching {
namespace {

using Graph = lemon::SmartGraph;
using Weights = Graph::EdgeMap<std::int64_t>;

// SmartGraph numbers its nodes and edges as they are added.
Graph::Node node_at(std::size_t index) { return Graph::nodeFromId(static_cast<int>(index)); }
Graph::Edge edge_at(std::size_t index) { return Graph::edgeFromId(static_cast<int>(index)); }

struct WeightedGraph {
  WeightedGraph(std::size_t nodes, const std::vector<Edge>& edges) {
    for (std::size_t i = 0; i < nodes; ++i) graph.addNode();
    for (const Edge& edge : edges) weights[graph.addEdge(node_at(edge.a), node_at(edge.b))] = edge.weight;
  }

  Graph graph;
  Weights weights{graph};
};

template <class Algorithm>
std::vector<Edge> chosen_by(const Algorithm& algorithm, const std::vector<Edge>& edges) {
  std::vector<Edge> chosen;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (algorithm.matching(edge_at(i))) chosen.push_back(edges[i]);
  }
  return chosen;
}

}  // namespace

std::vector<Edge> maximum_weight_matching(std::size_t nodes, const std::vector<Edge>& edges) {
  const WeightedGraph input(nodes, edges);
  lemon::MaxWeightedMatching<Graph, Weights> algorithm(input.graph, input.weights);
  algorithm.run();
  return chosen_by(algorithm, edges);
}

std::optional<std::vector<Edge>> maximum_weight_perfect_matching(std::size_t nodes,
                                                                 const std::vector<Edge>& edges) {
  const WeightedGraph input(nodes, edges);
  lemon::MaxWeightedPerfectMatching<Graph, Weights> algorithm(input.graph, input.weights);
  if (!algorithm.run()) return std::nullopt;
  return chosen_by(algorithm, edges);
}

}  // namespace daeguk::matching
