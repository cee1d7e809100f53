// The operator's orders. They go through the running hub, so that connections and rooms follow them at once.
#pragma once

#include <string>
#include <vector>

#include "server/hub/reception.hpp"

namespace daeguk::hub {

class Office {
 public:
  Office(Hall& hall, Rooms& rooms, Reception& reception)
      : hall_(hall), rooms_(rooms), reception_(reception) {}

  // `words` is an order as it is typed after `daeguk admin`. `done` gets what to tell the operator.
  void carry_out(const std::vector<std::string>& words, const Done<std::string>& done);

 private:
  // `then` follows up a stored change, and words the answer.
  void amend(const std::string& nickname, decltype(store::Amendment::change) change,
             const Done<std::string>& done, const std::function<std::string(const store::Player&)>& then);
  void rename(const std::string& nickname, const std::string& to, const Done<std::string>& done);
  void ban(const std::string& nickname, const Done<std::string>& done);
  void reset_token(const std::string& nickname, const Done<std::string>& done);
  void annul(const std::string& id, const Done<std::string>& done);

  Hall& hall_;
  Rooms& rooms_;
  Reception& reception_;
};

}  // namespace daeguk::hub
