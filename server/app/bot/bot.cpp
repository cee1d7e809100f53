#include "server/app/bot/bot.hpp"

#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <syncstream>
#include <thread>

#include <unistd.h>

#include "server/app/bot/bot_match.hpp"
#include "server/app/bot/external_engine.hpp"
#include "server/core/refusal.hpp"
#include "shared-rules/table.hpp"

namespace daeguk::app {
namespace {

namespace fs = std::filesystem;
using Json = ServerLink::Json;

// It takes the WebSocket's address too.
std::string root_of(std::string url) {
  if (url.starts_with("ws")) url.replace(0, 2, "http");
  for (const std::string_view ending : {"/", "/ws"}) {
    if (url.ends_with(ending)) url.resize(url.size() - ending.size());
  }
  if (!http_client::is_http_url(url))
    throw std::invalid_argument("the URL must begin with http:// or https://");
  return url;
}

Json accepted(Json answer, const std::string& what) {
  if (is_refusal(answer)) throw std::runtime_error(what + ": " + answer.value("message", ""));
  return answer;
}

fs::path token_path(const BotOptions& options) {
  if (!options.token_file.empty()) return options.token_file;
  std::string name = options.nickname;
  std::ranges::replace(name, '/', '_');
  return name + ".token";
}

// The token in its file, or else that of a new claim, which is then put there.
std::string token_for(const BotOptions& options, const std::stop_token& stop) {
  const fs::path path = token_path(options);
  std::string token;
  if (std::ifstream(path) >> token) return token;
  std::ofstream file(path);
  if (!file) throw std::runtime_error("cannot write " + path.string() + "; name another with --token-file");
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  const Json claimed =
      ServerLink(options.url, {}, stop).post("/api/players", {{"nickname", options.nickname}});
  token = accepted(claimed, "cannot claim the nickname, and " + path.string() + " has no token for it")
              .at("token");
  if (!(file << token << '\n' << std::flush)) throw std::runtime_error("cannot write " + path.string());
  return token;
}

class Bot {
 public:
  Bot(const BotOptions& options, const std::stop_token& stop)
      : options_(options), token_(token_for(options, stop)), server_(options.url, token_, stop) {}

  [[noreturn]] void run() {
    const std::string lost = "the token in " + token_path(options_).string() + " is refused";
    const Json account = accepted(server_.get("/api/me"), lost);
    accepted(server_.post("/api/me/become-bot", {{"game", options_.game}}), "cannot become a bot");
    player_id_ = account.at("player_id");
    std::cout << account.at("nickname").get<std::string>() << " is online, and takes challenges in "
              << options_.game << '\n'
              << std::flush;
    // The first look does not wait, since matches from an earlier run may be under way.
    for (Json me = account;; me = accepted(server_.get("/api/me?wait=25"), lost)) {
      std::erase_if(matches_, [](const auto& match) { return match.second.over.load(); });
      for (const Json& id : me.at("matches")) play(id);
      for (const Json& notice : me.at("notices")) {
        if (notice.at("type") == "invited") take_challenge(notice.at("match"));
        if (notice.at("type") == "match-started") play(notice.at("match"));
        if (notice.at("type") == "rematch" && notice.at("status") == "offered")
          take_rematch(notice.at("match"));
      }
    }
  }

 private:
  struct Running {
    std::atomic<bool> over = false;
    std::jthread thread;
  };

  bool is_full() const { return matches_.size() >= options_.most_matches; }

  // A challenge that finds it full stands until there is room.
  void take_challenge(const std::string& id) {
    constexpr Millis look_again_after{100};
    const bool joined = !is_full() && !is_refusal(server_.post("/api/matches/" + id + "/join"));
    joined ? play(id) : server_.pause(look_again_after);
  }

  void take_rematch(const std::string& id) {
    if (is_full()) return;
    if (const Json next = server_.post("/api/matches/" + id + "/rematch"); next.contains("match"))
      play(next.at("match"));
  }

  void play(const std::string& id) {
    const auto [match, is_new] = matches_.try_emplace(id);
    if (!is_new) return;
    match->second.thread = std::jthread([this, id, &over = match->second.over](const std::stop_token& stop) {
      try {
        ServerLink server(options_.url, token_, stop);
        play_match(options_, server, id, player_id_);
      } catch (const BotStopping&) {
        return;
      } catch (const std::exception& error) {
        bot_says(id + " is left: " + error.what());
      }
      over = true;
    });
  }

  const BotOptions& options_;
  std::string token_;
  ServerLink server_;
  std::int64_t player_id_ = 0;
  std::map<std::string, Running> matches_;
};

}  // namespace

int run_bot(const BotOptions& options) {
  BotOptions checked = options;
  checked.url = root_of(options.url);
  const rules::GameType* game = rules::find_game(options.game);
  if (game == nullptr || !(*game->open({.rules = game->rule_sets.front()}))->legal_moves())
    throw std::invalid_argument("no engine protocol has the game " + in_quotes(options.game));
  static_cast<void>(
      ExternalEngine(options, std::string(game->rule_sets.front())));  // A wrong command shows at once.

  // This thread takes the signals, so that the others can end their engines.
  sigset_t signals;
  sigemptyset(&signals);
  for (const int each : {SIGINT, SIGTERM}) sigaddset(&signals, each);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::exception_ptr fault;
  std::jthread bot([&](const std::stop_token& stop) {
    try {
      Bot(checked, stop).run();
    } catch (const BotStopping&) {
      return;
    } catch (const std::exception&) {
      fault = std::current_exception();
      kill(getpid(), SIGTERM);
    }
  });
  int received = 0;
  sigwait(&signals, &received);
  bot = {};
  if (fault) std::rethrow_exception(fault);
  return 0;
}

void bot_says(const std::string& line) { std::osyncstream(std::cerr) << "daeguk: " << line << '\n'; }

}  // namespace daeguk::app
