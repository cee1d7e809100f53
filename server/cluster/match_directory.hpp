// Which server owns which match.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "server/cluster/message_bus.hpp"
#include "server/store/store.hpp"

namespace daeguk::cluster {

class MatchDirectory {
 public:
  using Owners = std::map<std::string, Epoch>;

  virtual ~MatchDirectory() = default;

  // The owner of each of these matches that exists. This server takes those that have none.
  virtual void locate(std::vector<std::string> matches, Done<Owners> done) = 0;
  // Stores a new match, for whichever server first asks for it.
  virtual void commit_unowned(store::Commit commit, Done<store::Committed> done) = 0;
};

}  // namespace daeguk::cluster
