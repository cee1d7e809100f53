// Finds out who is saying `hello`: a returning player, or a new one who claims a nickname.
#pragma once

#include <string>
#include <unordered_map>

#include "protocol/requests.hpp"
#include "server/core/quota.hpp"
#include "server/hub/ports.hpp"

namespace daeguk::hub {

struct Visitor {
  store::Player player;
  std::string token;
};

class Reception {
 public:
  explicit Reception(const Ports& ports) : ports_(ports) {}

  // `hello` has a token or a nickname. Returns a refusal if one is plain at once; otherwise `done` is called
  // later.
  std::optional<Refusal> identify(const protocol::Hello& hello, const std::string& address,
                                  Done<Visitor> done);

 private:
  std::optional<Refusal> claim(const std::string& text, const std::string& address, Done<Visitor> done);
  Rate& claims_of(const std::string& address, Tick now);

  const Ports& ports_;
  std::unordered_map<std::string, Rate> claims_;
  std::size_t forget_at_ = 0;
};

}  // namespace daeguk::hub
