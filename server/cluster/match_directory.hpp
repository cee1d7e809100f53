// Which server owns which match.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "server/cluster/message_bus.hpp"
#include "server/store/store.hpp"

namespace daeguk::cluster {

// In place of the owner of a finished match that has none. It cannot change, so any server may read it.
inline constexpr Epoch any_server = -1;

// Rematch offers and greetings must meet in one room, so they count as writes.
enum class Access : std::uint8_t { read, write };

class MatchDirectory {
 public:
  using Owners = std::map<std::string, Epoch>;

  virtual ~MatchDirectory() = default;

  // The owner of each of these matches that exists. This server takes those that have none, unless they are
  // finished and only to be read.
  virtual void locate(std::vector<std::string> matches, Access access, Done<Owners> done) = 0;
  // Stores a new match, for whichever server first asks for it.
  virtual void commit_unowned(store::Commit commit, Done<store::Committed> done) = 0;
};

}  // namespace daeguk::cluster
