// One of a search's parameters, as the trainer names and tunes it.
#pragma once

#include <string_view>

namespace daeguk::engine {

template <class Parameters>
struct Tunable {
  std::string_view name;
  int Parameters::* member;
  int step;  // A change that should make a small difference in strength.
};

}  // namespace daeguk::engine
