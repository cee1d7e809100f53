#include "server/hub/reception.hpp"

#include <utility>

namespace daeguk::hub {
namespace {

Or<Visitor> with_token(Or<store::Player> player, const std::string& token) {
  if (!player) return player.error();
  return Visitor{std::move(*player), token};
}

}  // namespace

std::optional<Refusal> Reception::identify(const protocol::Hello& hello, const std::string& address,
                                           Done<Visitor> done) {
  if (!hello.token) return claim(*hello.nickname, address, std::move(done));
  ports_.store.sign_in(identity::digest(*hello.token), ports_.world.now().utc,
                       [token = *hello.token, done = std::move(done)](Or<store::Player> player) {
                         done(with_token(std::move(player), token));
                       });
  return std::nullopt;
}

std::optional<Refusal> Reception::claim(const std::string& text, const std::string& address,
                                        Done<Visitor> done) {
  auto nickname = identity::parse_nickname(text);
  if (!nickname) return nickname.error();
  const Now now = ports_.world.now();
  if (!claims_of(address, now.tick).take(now.tick)) {
    return Refusal{Code::rate_limited,
                   "an address may claim " + std::to_string(ports_.limits.client.nicknames_per_hour) +
                       " nicknames an hour",
                   "nicknames-per-hour"};
  }
  const std::string token = identity::new_token(ports_.random);
  ports_.store.claim({std::move(*nickname), identity::digest(token), now.utc},
                     [this, address, token, done = std::move(done)](Or<store::Player> player) {
                       if (!player) claims_of(address, ports_.world.now().tick).give_back();
                       done(with_token(std::move(player), token));
                     });
  return std::nullopt;
}

Rate& Reception::claims_of(const std::string& address, Tick now) {
  // Forgetting each time the table has doubled keeps it as small as the last hour's visitors, at a constant
  // cost each.
  if (claims_.size() > forget_at_) {
    std::erase_if(claims_, [&](const auto& entry) { return entry.second.full(now); });
    forget_at_ = 2 * claims_.size();
  }
  const std::size_t allowed = ports_.limits.client.nicknames_per_hour;
  return claims_.try_emplace(address, allowed, std::chrono::hours(1), allowed).first->second;
}

}  // namespace daeguk::hub
