// Finds the owners of matches, many in one question to the database.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>

#include "server/hub/hall.hpp"

namespace daeguk::hub {

class Locator {
 public:
  // Gets one of the servers that this one knows of, or why there is none.
  using Found = std::function<void(const std::string& match, const Expected<store::Epoch>& owner)>;

  Locator(Hall& hall, Found found) : hall_(hall), found_(std::move(found)) {}

  void find(const std::string& match);
  void find_later(const std::string& match);
  // A server has gone, so an answer that is on its way may name it.
  void invalidate() { valid_ = false; }

  // Returns when to be called again.
  std::optional<Tick> on_time(Tick now);

 private:
  void query();
  void resolve(const std::string& match, const Expected<store::Cluster::Owners>& owners);

  Hall& hall_;
  Found found_;
  std::set<std::string> wanted_;
  std::set<std::string> postponed_;
  std::optional<Tick> due_;
  bool querying_ = false;
  bool valid_ = true;
};

}  // namespace daeguk::hub
