// The operator's orders. They go through the running hub, so that connections and rooms follow them at once.
#pragma once

#include <string>
#include <vector>

#include "server/hub/reception.hpp"

namespace daeguk::hub {

class Office {
 public:
  Office(Hall& hall, Floor& floor, Reception& reception)
      : hall_(hall), floor_(floor), reception_(reception) {}

  // `words` is an order as it is typed after `daeguk admin`. `done` gets what to tell the operator.
  void carry_out(const std::vector<std::string>& words, const Done<std::string>& done);

 private:
  // `then` follows up a stored change, and answers. `done` gets only a refusal.
  void amend(const std::string& nickname, decltype(store::Amendment::change) change,
             const Done<std::string>& done, const std::function<void(const store::Player&)>& then);
  void rename(const std::string& nickname, const std::string& to, const Done<std::string>& done);
  void ban(const std::string& nickname, const Done<std::string>& done);
  void resign_all(const store::Player& player, const Done<std::string>& done);
  void reset_token(const std::string& nickname, const Done<std::string>& done);

  Hall& hall_;
  Floor& floor_;
  Reception& reception_;
};

}  // namespace daeguk::hub
