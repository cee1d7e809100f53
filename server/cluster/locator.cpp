#include "server/cluster/locator.hpp"

#include <utility>
#include <vector>

namespace daeguk::cluster {
namespace {

constexpr std::size_t most_in_a_query = 1000;
constexpr Millis postpone_by{500};

}  // namespace

void Locator::find(const std::string& match) {
  wanted_.insert(match);
  query();
}

void Locator::find_later(const std::string& match) {
  postponed_.insert(match);
  retry_timer_.set_by(timers_.now().tick + postpone_by);
}

void Locator::retry() {
  wanted_.merge(std::exchange(postponed_, {}));
  query();
}

void Locator::query() {
  if (querying_ || wanted_.empty()) return;
  std::vector<std::string> matches;
  while (!wanted_.empty() && matches.size() < most_in_a_query)
    matches.push_back(std::move(wanted_.extract(wanted_.begin()).value()));
  querying_ = valid_ = true;
  directory_.locate(matches, access_, [this, matches](const Expected<MatchDirectory::Owners>& owners) {
    for (const std::string& match : matches) resolve(match, owners);
    querying_ = false;
    query();
  });
}

void Locator::resolve(const std::string& match, const Expected<MatchDirectory::Owners>& owners) {
  if (!valid_) {
    wanted_.insert(match);
  } else if (!owners) {
    found_(match, owners.error());
  } else if (const auto owner = owners->find(match); owner == owners->end()) {
    found_(match, store::no_such_match(match));
  } else if (bus_.servers().contains(owner->second == any_server ? bus_.epoch() : owner->second)) {
    found_(match, owner->second);
  } else {
    find_later(match);  // The news of that server has yet to come.
  }
}

}  // namespace daeguk::cluster
