// The Unix socket over which `daeguk admin` sends commands to a running server. Only its owner can open it.
//
// A client sends the command's words, each followed by a NUL, and shuts its side. The answer is `+` or `-`
// and a text.
#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "server/gateway/gateway.hpp"
#include "server/transport/event_loop.hpp"

namespace daeguk::transport {

class AdminSocket {
 public:
  // Throws with the cause if it cannot listen there. A socket that a dead server left behind is replaced.
  AdminSocket(EventLoop& loop, gateway::Gateway& gateway, const std::filesystem::path& path);
  ~AdminSocket();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

struct ServerUnreachable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Sends a command and waits for the answer. Throws with the cause if it is refused, or if no server is there.
std::string send_admin_command(const std::filesystem::path& path, const std::vector<std::string>& words);

}  // namespace daeguk::transport
