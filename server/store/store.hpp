// Storage as rooms and accounts see it. Every call returns at once, and answers later on the I/O thread.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/core/refusal.hpp"
#include "server/identity/nickname.hpp"
#include "server/match/journal.hpp"
#include "server/store/starts.hpp"

namespace daeguk::store {

// A challenge by name that waits for its answer.
struct Invitation {
  std::string match;
  std::string game;
  std::string from;
};

struct Player {
  match::PlayerId id = 0;
  std::string nickname;
  std::vector<std::string> matches;     // The unfinished ones, oldest first.
  std::vector<std::string> challenges;  // Those of them that are public and wait for an opponent.
  bool has_recovery_code = false;
  std::vector<std::string> ended_tokens;  // In the answer to `SignOut`: their hashes.
  std::vector<Invitation> invitations;
  bool is_bot = false;
  bool is_hosted = false;  // A host site's user.
  bool renamed = false;    // In the answer to `FollowHost`.
};

struct Claim {
  identity::Nickname nickname;
  std::string token_hash;
  Utc at;
};

// A change to a player, by themselves or by the operator.
struct Rename {
  identity::Nickname nickname;
};
struct SetRecovery {
  std::string recovery_hash;
};
struct ResetSecrets {
  std::string token_hash;
  std::string recovery_hash;
};
struct SetBanned {
  bool banned;
};
struct Erase {};
// Ends this token, or else all the player's others.
struct SignOut {
  std::string token_hash;
  bool others;
};

struct BecomeBot {
  std::string game;  // Empty for any.
};
// Gives a host site's user the name that the site has for them, and perhaps a token.
struct FollowHost {
  identity::Nickname name;
  std::optional<std::string> token_hash;
};

// A host site's id for a user. Only `FollowHost` takes one, and makes the player if there is none yet.
struct HostSub {
  std::string text;
};

struct PlayerUpdate {
  std::variant<match::PlayerId, identity::Nickname, HostSub> who;
  std::variant<Rename, SetRecovery, ResetSecrets, SetBanned, Erase, SignOut, BecomeBot, FollowHost> change;
  Utc at;
};

// A host site's idempotency key for a match.
struct Reference {
  std::string text;
  std::string request_digest;
};

// The next entries of one match. They are stored all or none.
struct Commit {
  std::string match;
  std::optional<match::Terms> terms;  // With a new match's first entries.
  std::size_t first = 0;              // How many entries are already stored.
  match::Journal entries;
  std::optional<Utc> wake_at;                         // See `match::wake_time`.
  BySide<std::optional<StartCount>> expected_starts;  // Of those whom a seek or a rematch seats.
  // These two go with `terms`.
  std::optional<identity::Nickname> to;  // The only player who may join.
  std::optional<Reference> reference;
};

struct Committed {
  match::Journal entries;               // As stored.
  std::optional<match::People> people;  // If the commit changed who sits there, or their ratings.
  std::vector<Start> starts;
  std::optional<std::string>
      same_as;  // The match that already has this reference or board. Nothing was stored.
};

struct StoredMatch {
  match::Terms terms;
  match::Journal journal;
  match::People people;
  bool withdrawn = false;  // See `Start::withdrawn`.
};

inline Refusal no_such_match(std::string_view id) {
  return {Code::no_such_match, "there is no match " + in_quotes(id)};
}

inline Refusal no_such_player(std::string_view nickname) {
  return {Code::no_such_player, "there is no player " + in_quotes(nickname)};
}

inline Refusal commit_unknown() {
  return {Code::commit_unknown, "the answer was lost, so this may or may not have been stored; try again"};
}

// A failure of the storage itself is a refusal. After `unavailable` nothing was stored. After
// `commit_unknown`, which only a database across a network gives, the write may or may not have been.
class Store {
 public:
  virtual ~Store() = default;

  virtual void claim(Claim claim, Done<Player> done) = 0;
  virtual void sign_in(std::string token_hash, Utc now, Done<Player> done) = 0;
  // Signs in by a recovery code, and adds the token.
  virtual void recover(std::string recovery_hash, std::string token_hash, Done<Player> done) = 0;
  virtual void update_player(PlayerUpdate update, Done<Player> done) = 0;
  // Refuses a player who could not take another seat, or who has only just been paired.
  virtual void admit_seek(match::PlayerId player, const match::Terms& terms, Utc now, Done<Seeker> done) = 0;
  virtual void count_starts(match::PlayerId player, Done<StartCount> done) = 0;

  // Answers once the entries are on disk, with the entries as stored. The limits that span matches are
  // applied here, where nothing can race them: a seat past the player's limit is refused, and a win past the
  // day's is not counted.
  virtual void commit(Commit commit, Done<Committed> done) = 0;
  // Voids a finished match, and takes back what it did to the ranking and the ratings.
  virtual void void_match(std::string match, Done<Nothing> done) = 0;
  virtual void load(std::string match, Done<StoredMatch> done) = 0;

  // The unfinished matches whose `wake_at` has come.
  virtual void due(Utc now, Done<std::vector<std::string>> done) = 0;
  // Drops some of what has expired: lapsed claims, the standings of long-past periods, and matches to prune.
  virtual void purge_expired(Utc now) = 0;
};

}  // namespace daeguk::store
