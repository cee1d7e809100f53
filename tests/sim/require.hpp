// How the simulation asserts an invariant.
#pragma once

#include <sstream>
#include <string>

namespace daeguk::sim {

// Not a std::exception, so that no handler in the server can swallow it.
struct InvariantViolation {
  std::string what;
};

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

template <class... Parts>
void require(bool holds, const Parts&... message) {
  if (!holds) throw InvariantViolation{concat(message...)};
}

}  // namespace daeguk::sim
