// Search configurations as a command line names them. Whatever cannot be read is an exception that says why.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/janggi/search/feature_flags.hpp"

namespace daeguk::training {

using Feature = bool engine::janggi::SearchFeatures::*;

Feature feature_named(const std::string& name);

// Owns the networks that its configurations point to.
class ConfigParser {
 public:
  // `shipped`, `hand-set` or a network's file, and then any features to leave out: "shipped,no-futility".
  engine::janggi::SearchConfig parse(const std::string& text);

 private:
  const engine::janggi::Network* network_named(const std::string& name);

  std::vector<std::unique_ptr<engine::janggi::Network>> networks_;
};

}  // namespace daeguk::training
