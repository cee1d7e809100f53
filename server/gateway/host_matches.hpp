// Seats two of a host site's users, once for each of the site's references.
#pragma once

#include <string>

#include "protocol/host_requests.hpp"
#include "server/gateway/match_router.hpp"

namespace daeguk::gateway {

class HostMatches {
 public:
  HostMatches(const Dependencies& dependencies, const protocol::Defaults& defaults,
              accounts::AccountService& accounts, MatchRouter& router)
      : dependencies_(dependencies), defaults_(defaults), accounts_(accounts), router_(router) {}

  // Answers with the match's id.
  void create(const protocol::HostMatch& request, const Done<std::string>& done);

 private:
  Expected<store::Commit> commit_for(const protocol::HostMatch& request,
                                     BySide<match::PlayerId> players) const;
  void seat(const protocol::HostMatch& request, BySide<match::PlayerId> players,
            const Done<std::string>& done);

  const Dependencies& dependencies_;
  const protocol::Defaults& defaults_;
  accounts::AccountService& accounts_;
  MatchRouter& router_;
};

}  // namespace daeguk::gateway
