// Looks up members in the server's frames, which are JSON with no spaces.
#pragma once

#include <cstdint>
#include <string_view>

namespace daeguk::sim {

// A full parser would take most of a seed's time, and the end-to-end tests check every frame against its
// schema.
class JsonView {
 public:
  explicit JsonView(std::string_view text) : text_(text) {}

  // What follows the first member of that name, at any depth; nothing if there is none.
  JsonView from(std::string_view key) const;
  // That member's value, without its quotes.
  std::string_view operator[](std::string_view key) const;
  std::int64_t number(std::string_view key) const;

 private:
  std::string_view text_;
};

}  // namespace daeguk::sim
