#include "engine/training/janggi/config_parser.hpp"

#include <sstream>
#include <stdexcept>

#include "engine/training/files.hpp"

namespace daeguk::training {

Feature feature_named(const std::string& name) {
  std::string known;
  for (const auto& [each, feature] : engine::janggi::feature_names) {
    if (name == each) return feature;
    known.append(" ").append(each);
  }
  throw std::invalid_argument("there is no idea '" + name + "', only:" + known);
}

engine::janggi::SearchConfig ConfigParser::parse(const std::string& text) {
  constexpr std::string_view without = "no-";
  std::istringstream parts(text);
  std::string part;
  std::getline(parts, part, ',');
  engine::janggi::SearchConfig config{{}, network_named(part)};
  while (std::getline(parts, part, ',')) {
    if (!part.starts_with(without)) throw std::invalid_argument("'" + part + "' does not start with no-");
    config.features.*feature_named(part.substr(without.size())) = false;
  }
  return config;
}

const engine::janggi::Network* ConfigParser::network_named(const std::string& name) {
  if (name == "hand-set") return nullptr;
  if (name == "shipped") return &engine::janggi::shipped_network();
  return networks_.emplace_back(load_network(name, engine::janggi::read_network)).get();
}

}  // namespace daeguk::training
