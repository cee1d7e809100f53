#include "server/app/bot/server_link.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "server/app/bot/bot.hpp"

namespace daeguk::app {

void ServerLink::pause(Millis time) const {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop_, time, [] { return false; });
  if (stop_.stop_requested()) throw BotStopping{};
}

ServerLink::Json ServerLink::request(const std::string& path, std::optional<std::string> body) {
  constexpr Millis first_pause{100};
  constexpr Millis longest_pause = std::chrono::seconds(3);
  constexpr Millis past_any_poll = std::chrono::seconds(35);
  const http_client::Request request{
      url_ + path, {"Authorization: Bearer " + bearer_}, std::move(body), past_any_poll};
  for (Millis wait = first_pause;; wait = std::min(2 * wait, longest_pause)) {
    const auto response = client_.send(request, stop_);
    if (stop_.stop_requested()) throw BotStopping{};
    Json answer = response ? Json::parse(response->body, nullptr, false) : Json();
    const bool later = !response || response->status >= 500 || response->status == 429;
    if (!later && !answer.is_object()) throw std::runtime_error("the URL is not that of a Daeguk server");
    // Only the end of another match could lift this limit.
    if (!later || (answer.is_object() && answer.value("limit", "") == "matches-per-player")) return answer;
    if (wait == first_pause)
      bot_says("trying again: " +
               (response ? "status " + std::to_string(response->status) : response.error().why));
    pause(wait);
  }
}

}  // namespace daeguk::app
