// A client's request in structured form, which the invariants compare with its reply.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tests/sim/model/match_model.hpp"

namespace daeguk::sim {

struct Request {
  std::string_view type;
  const MatchModel* match = nullptr;
  std::optional<std::int64_t> turn;
  std::string move;
  std::string_view offer;
  std::optional<std::int64_t> since;
  std::string extra_members;  // Raw JSON, each member after a comma.

  std::string text(int id) const;
};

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
