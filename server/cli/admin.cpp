#include "server/cli/admin.hpp"

#include <iostream>

#include "server/net/admin_socket.hpp"

namespace daeguk::cli {

int run_admin(const Settings& settings, const std::vector<std::string>& words) {
  std::cout << net::give_order(settings.admin_path(), words) << '\n';
  return 0;
}

}  // namespace daeguk::cli
