#include "server/cli/serve.hpp"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "server/cli/metrics.hpp"
#include "server/hub/hub.hpp"
#include "server/hub/ports.hpp"
#include "server/net/admin_socket.hpp"
#include "server/net/listener.hpp"
#include "server/net/uploads.hpp"
#include "server/store/sqlite_store.hpp"
#include "web/embedded.hpp"

namespace daeguk::cli {
namespace {

void prepare_process(const Settings& settings) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("daeguk"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v", spdlog::pattern_time_type::utc);
  spdlog::set_level(spdlog::level::from_str(settings.log_level));
  // A closed pipe and a file past its size limit are then errors to handle, not the end of the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  // The usual soft limit of 1,024 descriptors would be the limit on connections.
  if (rlimit descriptors{}; getrlimit(RLIMIT_NOFILE, &descriptors) == 0) {
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
  }
}

net::StaticFiles read_page(const std::filesystem::path& root) {
  net::StaticFiles files;
  if (root.empty()) {
    for (const web::File& file : web::files()) files.add(std::string(file.path), std::string(file.bytes));
    return files;
  }
  if (!std::filesystem::is_regular_file(root / "index.html")) {
    throw std::invalid_argument("the web root " + root.string() + " has no index.html");
  }
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    const std::string path = entry.path().lexically_relative(root).generic_string();
    const bool hidden = path.starts_with('.') || path.find("/.") != std::string::npos;
    if (hidden || !entry.is_regular_file()) continue;
    std::ifstream in(entry.path(), std::ios::binary);
    if (!in) throw std::invalid_argument("cannot read " + entry.path().string());
    files.add(path, {std::istreambuf_iterator<char>(in), {}});
  }
  return files;
}

std::unique_ptr<net::AdminSocket> open_admin_socket(const Settings& settings, net::EventLoop& loop,
                                                    hub::Hub& hub) {
  if (settings.admin_socket == "off") return nullptr;
  try {
    return std::make_unique<net::AdminSocket>(loop, hub, settings.admin_path());
  } catch (const std::runtime_error& error) {
    // Some file systems hold no sockets, and that is no reason not to serve unless one was asked for.
    if (!settings.admin_socket.empty()) throw;
    spdlog::warn("{}", error.what());
    return nullptr;
  }
}

void announce(const Settings& settings, const net::Listener& listener) {
  const bool needs_brackets = settings.host.find(':') != std::string::npos;
  const std::string host = needs_brackets ? '[' + settings.host + ']' : settings.host;
  spdlog::info("matches and the ranking are kept in {}", std::filesystem::absolute(settings.db).string());
  if (listener.loopback_only()) {
    spdlog::info("only this machine can connect; to let other devices in, add --listen 0.0.0.0:{}",
                 listener.port());
  }
  if (!settings.rate_limits) spdlog::warn("the limits for each client are off");
  std::cout << "listening on http://" << host << ':' << listener.port() << '\n' << std::flush;
}

}  // namespace

int run_serve(const Settings& settings) {
  prepare_process(settings);
  const auto report = [](const std::string& fault) { spdlog::error("{}", fault); };
  net::EventLoop loop(report);
  const auto post = [&loop](std::function<void()> work) { loop.post(std::move(work)); };

  // All that can be wrong with the settings comes before the database, so that a failed start leaves no file
  // behind.
  net::StaticFiles page = read_page(settings.web_root);
  const store::Calendar calendar(settings.timezone);
  net::Listener listener(loop, settings.host, settings.port);
  store::SqliteStore store(settings.db, calendar, settings.limits, loop.now().utc, {post, report});
  ai::Pool pool(settings.pool, post);
  net::Uploads uploads(settings.limits, post);
  hub::Hub hub({loop, store, pool, identity::secure_random, settings.limits}, settings.defaults);

  const auto admin = open_admin_socket(settings, loop, hub);

  const auto metrics = [&] {
    return metrics_text({.connections = listener.connections(),
                         .matches_in_memory = hub.matches_in_memory(),
                         .searches_waiting = pool.waiting()});
  };
  const net::Site site{hub, store, loop, settings.limits, std::move(page), metrics, calendar, uploads};
  listener.open(site, settings.proxies);
  announce(settings, listener);
  loop.run([&hub] { hub.on_time(); });
  spdlog::info("stopping; unfinished matches go on at the next start");
  return 0;
}

}  // namespace daeguk::cli
