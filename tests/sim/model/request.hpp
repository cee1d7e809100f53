// A request as a client means it, and the reading of the server's frames.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tests/sim/model/match_model.hpp"

namespace daeguk::sim {

struct Request {
  std::string_view type;
  const History* match = nullptr;
  std::optional<std::int64_t> turn;
  std::string move;
  std::string_view offer;
  std::optional<std::int64_t> since;
  std::string more;  // Further members, each after a comma.

  std::string text(int id) const;
};

// A view of JSON as the server writes it, with no spaces. A full parser would take most of a seed's time, and
// the end-to-end tests hold every frame to its schema.
class Fields {
 public:
  explicit Fields(std::string_view text) : text_(text) {}

  // What follows the first member of that name, at any depth; nothing if there is none.
  Fields from(std::string_view key) const;
  // That member's value, without its quotes.
  std::string_view operator[](std::string_view key) const;
  std::int64_t number(std::string_view key) const;

 private:
  std::string_view text_;
};

}  // namespace daeguk::sim
