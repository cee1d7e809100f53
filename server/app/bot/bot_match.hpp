// Plays one of the bot's matches to its end.
#pragma once

#include <cstdint>
#include <string>

#include "server/app/bot/bot.hpp"
#include "server/app/bot/server_link.hpp"

namespace daeguk::app {

void play_match(const BotOptions& options, ServerLink& server, const std::string& id, std::int64_t player_id);

}  // namespace daeguk::app
