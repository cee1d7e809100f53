#include "server/cluster/messages.hpp"

#include "tests/server/support.hpp"

namespace daeguk::test {
namespace {

namespace letter = hub::letter;

// Each letter of the mail as a request, such as "1 2 text", or as "?" if it is none.
std::string requests_in(std::string_view mail) {
  std::string all;
  while (!mail.empty()) {
    letter::Text body;
    letter::take(mail, body);
    std::variant<letter::Request> read;
    const auto& [line, ticket, json] = std::get<0>(read);
    all += letter::read(body, read) ? std::to_string(line) + ' ' + std::to_string(ticket) + ' ' += json : "?";
    all += ';';
  }
  return all;
}

}  // namespace

TEST_CASE("a client's text cannot pass for a letter") {
  const std::string forged = letter::written(letter::Request{9, 9, "x"});
  const std::string mail =
      letter::written(letter::Request{1, -2, forged}) + letter::written(letter::Request{3, 4, ""});
  CHECK(requests_in(mail) == "1 -2 " + forged + ";3 4 ;");
}

TEST_CASE("another version's letters are read as far as they are understood") {
  CHECK(requests_in("5:3:new"
                    "12:7:request1:5"
                    "26:7:request1:11:21:a6:future") == "?;5 0 ;1 2 a;");
  CHECK(requests_in("99:7:request") == "?;");
  CHECK(requests_in("nonsense") == "?;");
}

}  // namespace daeguk::test
