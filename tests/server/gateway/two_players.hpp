// A gateway with two signed-in players.
#pragma once

#include "tests/server/gateway/gateway_fixture.hpp"

namespace daeguk::test {

struct TwoPlayers {
  GatewayFixture server;
  TestClient& a = server.sign_up("aa");
  TestClient& b = server.sign_up("bb");
  Json seek{{"type", "seek"}, {"game", "janggi"}};

  // A match in which both have moved.
  std::string under_way(const Json& more = Json::object()) {
    std::string id = server.start(a, &b, more);
    a.request(move(id, 0, "a4b4"));
    b.request(move(id, 1, "a7b7"));
    return id;
  }

  std::string won_by_a() {
    std::string id = under_way();
    b.request(about(id, "resign"));
    a.inbox.clear();
    b.inbox.clear();
    return id;
  }

  std::string by_rating() {
    return listed(server.db.ranking({.sort = store::Sort::rating}).entries, [](const store::Standing& entry) {
      return line_of(entry) + ' ' + std::to_string(std::lround(entry.rating->value));
    });
  }
};

}  // namespace daeguk::test
