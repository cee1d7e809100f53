#include "server/accounts/admin_commands.hpp"

#include <memory>
#include <utility>

#include "server/accounts/admin_listings.hpp"
#include "server/accounts/void_player.hpp"
#include "server/core/text.hpp"
#include "server/identity/reserved_names.hpp"

namespace daeguk::accounts {
namespace {

// A command's only option, whose value is a number from 1 to `most`.
struct NumberOption {
  std::string_view name;
  int usual;
  int most;

  Expected<int> read(const std::vector<std::string>& words) const {
    if (words.size() == 1) return usual;
    const bool named = words.size() == 3 && words[1] == name;
    if (const auto number = named ? number_in(words[2], 1, most) : std::nullopt) return *number;
    return Refusal{Code::bad_request, words[0] + " takes only " + std::string(name) +
                                          " N, with N from 1 to " + std::to_string(most)};
  }
};

constexpr NumberOption suspects_days{"--days", 30, 3650};
constexpr NumberOption log_entries{"--last", 20, 1000};

}  // namespace

Expected<std::chrono::days> suspects_window(const std::vector<std::string>& words) {
  const auto days = suspects_days.read(words);
  if (!days) return days.error();
  return std::chrono::days(*days);
}

void AdminCommands::execute(const std::vector<std::string>& words, const Done<std::string>& done) {
  log_.record(
      words,
      [this, words](store::AdminLogId id, const Done<std::string>& answer) { dispatch(words, id, answer); },
      done);
}

void AdminCommands::dispatch(const std::vector<std::string>& words, store::AdminLogId id,
                             const Done<std::string>& done) {
  const std::string_view first = words.empty() ? std::string_view() : words[0];
  const auto is = [&](std::string_view command, std::size_t arguments) {
    return words.size() == arguments + 1 && words[0] == command;
  };
  const AdminListings listings{admin_.store, matches_.presence(), !words.empty() && words.back() == "--json",
                               done};
  const std::size_t flags = listings.as_json ? 1 : 0;
  if (is("online", flags)) {
    listings.online();
  } else if (is("matches", flags)) {
    listings.matches();
  } else if (is("levels", flags)) {
    listings.levels();
  } else if (is("player", flags + 1)) {
    listings.player(words[1], runtime_.now().utc);
  } else if (is("rename", 2)) {
    rename(words[1], words[2], done);
  } else if (is("ban", 1)) {
    ban(words[1], done);
  } else if (is("unban", 1)) {
    update_player(words[1], store::SetBanned{false}, done,
                  [done](const store::Player& player) { done(player.nickname + " may play again"); });
  } else if (is("reset-token", 1)) {
    reset_token(words[1], done);
  } else if (is("void", 1) && words[1] != "--player") {
    matches_.void_match(words[1], done);
  } else if (is("void", 2) && words[1] == "--player") {
    void_all(words[2], done);
  } else if (first == "suspects") {
    const auto window = suspects_window(words);
    window ? done(admin_.database) : done(window.error());
  } else if (first == "log") {
    const auto count = log_entries.read(words);
    count ? log_.show_before(id, *count, done) : done(count.error());
  } else {
    done(Refusal{Code::bad_request, "the commands are: " + std::string(admin_usage)});
  }
}

void AdminCommands::update_player(const std::string& nickname, decltype(store::PlayerUpdate::change) change,
                                  const Done<std::string>& done,
                                  const std::function<void(const store::Player&)>& then) {
  const auto who = identity::parse_any_nickname(nickname);
  if (!who) {
    done(store::no_such_player(nickname));
    return;
  }
  store_.update_player(
      {*who, std::move(change), runtime_.now().utc},
      [done, then](const Expected<store::Player>& player) { player ? then(*player) : done(player.error()); });
}

void AdminCommands::rename(const std::string& nickname, const std::string& to,
                           const Done<std::string>& done) {
  const auto fresh = identity::parse_new_nickname(to);
  if (!fresh) {
    done(fresh.error());
    return;
  }
  update_player(nickname, store::Rename{*fresh}, done, [this, nickname, done](const store::Player& player) {
    accounts_.player_changed({player.id, store::OutboxEvent::Change::renamed, player.nickname});
    done(nickname + " is now " + player.nickname);
  });
}

void AdminCommands::ban(const std::string& nickname, const Done<std::string>& done) {
  update_player(nickname, store::SetBanned{true}, done, [this, done](const store::Player& player) {
    accounts_.player_changed({player.id, store::OutboxEvent::Change::banned});
    resign_all(player, done);
  });
}

void AdminCommands::resign_all(const store::Player& player, const Done<std::string>& done) {
  struct Progress {
    std::size_t left;
    Expected<std::string> answer;
  };
  const std::size_t count = player.matches.size();
  const std::string banned = player.nickname + " is banned";
  const auto progress = std::make_shared<Progress>(
      Progress{count, banned + "; matches being resigned: " + std::to_string(count)});
  if (count == 0) done(progress->answer);
  const auto count_one = [progress, banned, done](const Expected<std::string>& resigned) {
    if (!resigned) {
      const Refusal& why = resigned.error();
      progress->answer = Refusal{why.code, banned + ", but a match was not resigned: " + why.message};
    }
    if (--progress->left == 0) done(progress->answer);
  };
  for (const std::string& id : player.matches) matches_.resign(id, player.id, count_one);
}

void AdminCommands::reset_token(const std::string& nickname, const Done<std::string>& done) {
  const std::string token = identity::new_token(random_);
  const std::string code = identity::new_recovery_code(random_);
  const store::ResetSecrets reset{identity::digest(token), identity::recovery_digest(code)};
  update_player(nickname, reset, done, [this, token, code, done](const store::Player& player) {
    accounts_.player_changed({player.id, store::OutboxEvent::Change::reset});
    done("token: " + token + "\nrecovery code: " + code);
  });
}

void AdminCommands::void_all(const std::string& nickname, const Done<std::string>& done) {
  const auto player = identity::parse_any_nickname(nickname);
  player ? void_player(admin_.store, matches_, *player, runtime_.now().utc, done)
         : done(store::no_such_player(nickname));
}

}  // namespace daeguk::accounts
