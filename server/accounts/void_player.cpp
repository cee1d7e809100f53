#include "server/accounts/void_player.hpp"

#include <memory>
#include <optional>
#include <utility>

namespace daeguk::accounts {
namespace {

// The most voided matches that another player's commit can find queued ahead of it.
constexpr std::int64_t void_batch_size = 16;

class VoidPlayerJob : public std::enable_shared_from_this<VoidPlayerJob> {
 public:
  VoidPlayerJob(store::AdminStore& store, MatchModerator& matches, store::VoidableQuery query,
                Done<std::string> done)
      : store_(store), matches_(matches), query_(std::move(query)), done_(std::move(done)) {}

  void next_batch() {
    store_.voidable_matches(query_,
                            [self = shared_from_this()](const Expected<store::VoidableMatches>& batch) {
                              batch ? self->void_batch(*batch) : self->fail(batch.error());
                            });
  }

 private:
  void void_batch(const store::VoidableMatches& batch) {
    if (batch.ids.empty()) {
      done_(progress());
      return;
    }
    query_.cursor = batch.cursor;
    unanswered_ = batch.ids.size();
    for (const std::string& id : batch.ids) {
      matches_.void_match(id, [self = shared_from_this(), id](const Expected<std::string>& answer) {
        self->answered(id, answer);
      });
    }
  }

  void answered(const std::string& id, const Expected<std::string>& answer) {
    if (answer) {
      ++voided_;
    } else {
      failure_ = Refusal{answer.error().code, "match " + id + ": " + answer.error().message};
    }
    if (--unanswered_ == 0) failure_ ? fail(*failure_) : next_batch();
  }

  void fail(const Refusal& why) const {
    if (voided_ == 0 && !failure_) {
      done_(why);
      return;
    }
    done_(Refusal{why.code, progress() + ", but not the rest (" + why.message + "); give the command again"});
  }

  std::string progress() const {
    return "matches of " + query_.player.shown + " voided: " + std::to_string(voided_);
  }

  store::AdminStore& store_;
  MatchModerator& matches_;
  store::VoidableQuery query_;
  Done<std::string> done_;
  std::size_t unanswered_ = 0;
  std::size_t voided_ = 0;
  std::optional<Refusal> failure_;
};

}  // namespace

void void_player(store::AdminStore& store, MatchModerator& matches, identity::Nickname player, Utc now,
                 Done<std::string> done) {
  store::VoidableQuery query{std::move(player), now, void_batch_size};
  std::make_shared<VoidPlayerJob>(store, matches, std::move(query), std::move(done))->next_batch();
}

}  // namespace daeguk::accounts
