#include "server/core/fair_queue.hpp"

#include <ostream>

#include <doctest/doctest.h>

namespace daeguk {
namespace {

std::string drain(FairQueue<char>& queue) {
  std::string order;
  while (!queue.empty()) order += queue.pop();
  return order;
}

TEST_CASE("clients take turns, and each one's items keep their order") {
  FairQueue<char> queue;
  for (const char item : {'a', 'b', 'c'}) queue.push("letters", item);
  for (const char item : {'1', '2'}) queue.push("digits", item);
  CHECK(drain(queue) == "a1b2c");
}

TEST_CASE("a client that asks again after each answer cannot keep another waiting") {
  FairQueue<char> queue;
  for (const char item : {'a', 'b', 'c'}) queue.push("patient", item);
  queue.push("eager", '!');
  std::string order;
  while (order.size() < 6) {
    order += queue.pop();
    if (order.back() == '!') queue.push("eager", '!');
  }
  CHECK(order == "a!b!c!");
}

TEST_CASE("a ticket removes its own item, once") {
  FairQueue<char> queue;
  queue.push("one", 'a');
  const auto ticket = queue.push("one", 'b');
  queue.push("one", 'c');
  CHECK(queue.remove(ticket) == 'b');
  CHECK_FALSE(queue.remove(ticket));
  CHECK(drain(queue) == "ac");
}

}  // namespace
}  // namespace daeguk
