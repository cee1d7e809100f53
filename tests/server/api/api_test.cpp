#include <algorithm>

#include "server/api/address.hpp"
#include "server/api/static_files.hpp"
#include "tests/server/support.hpp"

namespace daeguk::test {
namespace {

std::string header_of(const api::Response& response, std::string_view name) {
  const auto found =
      std::ranges::find_if(response.headers, [&](const auto& header) { return header.first == name; });
  return found != response.headers.end() ? found->second : "";
}

std::optional<api::Response> fetch(const api::Request& request) {
  api::StaticFiles files;
  for (const char* path : {"index.html", "assets/app.js", "assets/app.js.gz", "assets/app.js.br"})
    files.add(path, path);
  return files.serve(request, *api::Target::parse(request.target));
}

}  // namespace

TEST_CASE("only a trusted proxy's word is taken for a client's address") {
  api::TrustedProxies proxies;
  REQUIRE((proxies.add("127.0.0.1") && proxies.add("192.0.2.0/25") && proxies.add("2001:db8:f::/48")));
  const auto client = [&](const char* peer, const char* forwarded) {
    return proxies.client(*api::Address::parse(peer), forwarded).client_key();
  };
  CHECK(client("192.0.2.128", "203.0.113.1") == "192.0.2.128");
  CHECK(client("::ffff:127.0.0.1", "203.0.113.9, 203.0.113.1:5555, 192.0.2.127") == "203.0.113.1");
  CHECK(client("2001:db8:f::1", "[2001:db8:1:2:3:4:5:6]:443") == "2001:db8:1:2::");
  CHECK(client("127.0.0.1", "203.0.113.9, unknown") == "127.0.0.1");
  CHECK(client("127.0.0.1", "") == "127.0.0.1");
  for (const char* bad : {"192.0.2.0/33", "192.0.2.0/", "proxy", "::/129"}) CHECK(!proxies.add(bad));
}

TEST_CASE("a target is split before it is decoded") {
  const auto target = api::Target::parse("/api/players/a%2Fb+%EC%9E%A5?player=c+d%26&limit=");
  CHECK(target->path == std::vector<std::string>{"api", "players", "a/b+장"});
  CHECK(target->find("player") == "c d&");
  CHECK(!target->find("limit"));
  for (const char* bad : {"/%", "/%4", "/%zz", "/?a=%-1"})
    CHECK(code_of(api::Target::parse(bad)) == "bad-request");
}

TEST_CASE("a target may have what clients leave unescaped, or be a whole URL") {
  using Path = std::vector<std::string>;
  const auto raw = api::Target::parse("//api/players/장기|[1]?player=\"대국\"{}#&x=a=b&&flag");
  CHECK(raw->path == Path{"api", "players", "장기|[1]"});
  CHECK(raw->query == decltype(raw->query){{"player", "\"대국\"{}#"}, {"x", "a=b"}, {"flag", ""}});
  const auto whole = api::Target::parse("http://[::1]:8080/api/장기?a=%2B");
  CHECK(whole->path == Path{"api", "장기"});
  CHECK(whole->find("a") == "+");
  CHECK(api::Target::parse("x://y/metrics")->path == Path{"x:", "y", "metrics"});
  CHECK(api::Target::parse("/./metrics")->path == Path{".", "metrics"});
}

TEST_CASE("the page answers at its own paths, and a missing file is not the page") {
  for (const char* path : {"/", "/match/abc", "/player/a.b"})
    CHECK(fetch({"GET", path})->body == "index.html");
  for (const char* path : {"/assets/old.js", "/favicon.ico", "/../index.html"}) CHECK(!fetch({"GET", path}));
  CHECK(fetch({"POST", "/"})->status == 405);
}

TEST_CASE("a file is sent in the best encoding that the client takes, and not again") {
  const auto sent_to = [](const char* accepted) { return *fetch({"GET", "/assets/app.js", "", accepted}); };
  CHECK(sent_to("gzip, br").body == "assets/app.js.br");
  CHECK(sent_to("br;q=0, gzip;q=0.5").body == "assets/app.js.gz");
  CHECK(sent_to("").body == "assets/app.js");
  CHECK(mentions(header_of(sent_to("gzip"), "Cache-Control"), "immutable"));
  const std::string etag = header_of(sent_to("gzip"), "ETag");
  CHECK(fetch({"GET", "/assets/app.js", "", "gzip", etag})->status == 304);
  CHECK(fetch({"GET", "/assets/app.js", "", "br", etag})->status == 200);
}

}  // namespace daeguk::test
