// The bot's requests to its server, each tried again until it is answered.
#pragma once

#include <optional>
#include <stop_token>
#include <string>

#include <nlohmann/json.hpp>

#include "server/http_client/http_client.hpp"

namespace daeguk::app {

// Thrown in place of an answer, once the bot is to stop.
struct BotStopping {};

// For one thread. A refusal is an answer, with its `code`, unless it only says to try later.
class ServerLink {
 public:
  using Json = nlohmann::json;

  ServerLink(std::string url, std::string bearer, std::stop_token stop)
      : url_(std::move(url)), bearer_(std::move(bearer)), stop_(std::move(stop)) {}

  Json get(const std::string& path) { return request(path, std::nullopt); }
  Json post(const std::string& path, const Json& body = Json::object()) { return request(path, body.dump()); }
  void pause(Millis time) const;

 private:
  Json request(const std::string& path, std::optional<std::string> body);

  std::string url_;
  std::string bearer_;
  std::stop_token stop_;
  http_client::Client client_;
};

inline bool is_refusal(const ServerLink::Json& answer) { return answer.contains("code"); }

}  // namespace daeguk::app
