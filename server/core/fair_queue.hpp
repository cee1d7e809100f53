// A round-robin queue: clients take turns, however many items each has waiting.
#pragma once

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

namespace daeguk {

// Items are served in rounds, and a client has at most one item in each round.
template <class T>
class FairQueue {
 public:
  struct Ticket {
    std::uint64_t round = 0;
    std::uint64_t arrival = 0;

    auto operator<=>(const Ticket&) const = default;
  };

  Ticket push(const std::string& client, T item) {
    Account& account = accounts_[client];
    account.last_round = std::max(account.last_round, round_) + 1;
    ++account.waiting;
    const Ticket ticket{account.last_round, arrivals_++};
    items_.emplace(ticket, Item{client, std::move(item)});
    return ticket;
  }

  // The queue is not empty.
  T pop() {
    const Ticket next = items_.begin()->first;
    round_ = next.round;
    return *remove(next);
  }

  // Nothing if the item has already left.
  std::optional<T> remove(Ticket ticket) {
    auto node = items_.extract(ticket);
    if (!node) return std::nullopt;
    const auto account = accounts_.find(node.mapped().client);
    if (--account->second.waiting == 0) accounts_.erase(account);
    return std::move(node.mapped().value);
  }

  std::size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }

 private:
  struct Item {
    std::string client;
    T value;
  };
  struct Account {
    std::uint64_t last_round = 0;
    std::size_t waiting = 0;
  };

  std::map<Ticket, Item> items_;
  std::unordered_map<std::string, Account> accounts_;
  std::uint64_t round_ = 0;
  std::uint64_t arrivals_ = 0;
};

}  // namespace daeguk
