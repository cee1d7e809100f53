// What a game's lobby shows at one time, and the changes from one such list to another.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/core/enum_names.hpp"
#include "server/core/time.hpp"

namespace daeguk::lobby {

enum class Section : std::uint8_t { challenges, matches, seeks };
inline constexpr Names<Section, 3> section_names{{"challenges", "matches", "seeks"}};

// Who listed something. Only they can take it off.
using Source = std::int64_t;
inline constexpr Source local_source = 0;

// A match, or a kind of seek.
struct Listing {
  Section section;
  std::size_t people;  // Who watch it, or who seek it.
  Utc created_at;
  std::string json;
  std::uint64_t serial = 0;  // Given by the lobby. It orders those created in the same millisecond.
  Source source = local_source;
};

// By the match's id, or the JSON members that describe the seek.
using Listings = std::unordered_map<std::string, Listing>;

class Snapshot {
 public:
  Snapshot(std::string_view game, const Listings& listings, std::uint64_t version);

  // A later snapshot has a greater one.
  std::uint64_t version() const { return version_; }
  // The JSON members of the whole list.
  const std::string& members() const { return members_; }
  // The notice that takes a client from `earlier` to this one.
  std::string changes_since(const Snapshot& earlier) const;

 private:
  std::string_view game_;
  std::uint64_t version_;
  std::array<std::vector<std::string>, 3> sections_;  // Each listing's JSON, in order.
  std::string members_;
};

}  // namespace daeguk::lobby
