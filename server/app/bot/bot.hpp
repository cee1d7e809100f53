// `daeguk bot`: puts a UCI or Gomocup engine on a server, through the HTTP API that any client may use.
#pragma once

#include <string>
#include <vector>

namespace daeguk::app {

struct BotOptions {
  std::string url;
  std::string nickname;
  std::string engine;  // A shell command.
  std::string game = "janggi";
  std::string token_file;                   // Empty for one named after the nickname.
  std::vector<std::string> engine_options;  // NAME=VALUE
  int move_ms = 1000;
  std::size_t most_matches = 4;
};

// Runs until SIGINT or SIGTERM. Throws if it cannot start, or loses its account.
int run_bot(const BotOptions& options);

// A line on standard error, from any thread.
void bot_says(const std::string& line);

}  // namespace daeguk::app
