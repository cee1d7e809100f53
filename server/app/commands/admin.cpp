#include "server/app/commands/admin.hpp"

#include <iostream>
#include <stdexcept>

#include "server/app/commands/suspects.hpp"
#include "server/transport/admin_socket.hpp"

namespace daeguk::app {

int run_admin(const Settings& settings, const std::vector<std::string>& words) {
  if (!words.empty() && words.front() == "suspects") return run_suspects(settings, words);
  if (settings.admin_path().empty()) {
    throw std::invalid_argument(
        "these settings name no admin-socket, and on PostgreSQL there is none by default; start a server "
        "with "
        "--admin-socket PATH, and give the same here");
  }
  std::cout << transport::send_admin_command(settings.admin_path(), words) << '\n';
  return 0;
}

}  // namespace daeguk::app
