#include "server/hub/office.hpp"

#include <utility>

namespace daeguk::hub {

void Office::carry_out(const std::vector<std::string>& words, const Done<std::string>& done) {
  const auto is = [&](std::string_view order, std::size_t arguments) {
    return words.size() == arguments + 1 && words[0] == order;
  };
  if (is("rename", 2)) {
    rename(words[1], words[2], done);
  } else if (is("ban", 1)) {
    ban(words[1], done);
  } else if (is("unban", 1)) {
    amend(words[1], store::SetBanned{false}, done,
          [](const store::Player& player) { return player.nickname + " may play again"; });
  } else if (is("reset-token", 1)) {
    reset_token(words[1], done);
  } else if (is("void", 1)) {
    floor_.annul(words[1], done);
  } else {
    done(Refusal{
        Code::bad_request,
        "the orders are: rename OLD NEW, ban NICKNAME, unban NICKNAME, reset-token NICKNAME, void MATCH"});
  }
}

void Office::amend(const std::string& nickname, decltype(store::Amendment::change) change,
                   const Done<std::string>& done,
                   const std::function<std::string(const store::Player&)>& then) {
  const auto who = identity::parse_nickname(nickname);
  if (!who) {
    done(store::no_such_player(nickname));
    return;
  }
  hall_.ports.store.amend({*who, std::move(change), hall_.now().utc},
                          [done, then](const Or<store::Player>& player) {
                            done(player ? Or<std::string>(then(*player)) : player.error());
                          });
}

void Office::rename(const std::string& nickname, const std::string& to, const Done<std::string>& done) {
  const auto fresh = identity::parse_nickname(to);
  if (!fresh) {
    done(fresh.error());
    return;
  }
  amend(nickname, store::Rename{*fresh}, done, [this, nickname](const store::Player& player) {
    reception_.follow({player.id, store::Bulletin::Change::renamed, player.nickname});
    return nickname + " is now " + player.nickname;
  });
}

void Office::ban(const std::string& nickname, const Done<std::string>& done) {
  amend(nickname, store::SetBanned{true}, done, [this](const store::Player& player) {
    reception_.follow({player.id, store::Bulletin::Change::banned});
    for (const std::string& id : player.matches) floor_.resign(id, player.id);
    return player.nickname + " is banned; matches being resigned: " + std::to_string(player.matches.size());
  });
}

void Office::reset_token(const std::string& nickname, const Done<std::string>& done) {
  const std::string token = identity::new_token(hall_.ports.random);
  const std::string code = identity::new_recovery_code(hall_.ports.random);
  const store::ResetSecrets reset{identity::digest(token), identity::recovery_digest(code)};
  amend(nickname, reset, done, [this, token, code](const store::Player& player) {
    reception_.follow({player.id, store::Bulletin::Change::reset});
    return "token: " + token + "\nrecovery code: " + code;
  });
}

}  // namespace daeguk::hub
