#include "server/core/usable_cores.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <thread>

#include <sched.h>

#include "server/core/text.hpp"

namespace daeguk {
namespace {

// Version 2 has "QUOTA PERIOD" in one file, and "max" for none. Version 1 has two files, and -1.
std::optional<std::size_t> quota_of(const std::filesystem::path& group) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
    std::ifstream(group / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return (quota + period - 1) / period;
}

}  // namespace

std::optional<std::size_t> cgroup_cores(const std::filesystem::path& root) {
  std::optional<std::size_t> least;
  std::ifstream memberships(root / "proc/self/cgroup");
  for (std::string line; std::getline(memberships, line);) {
    // ID:CONTROLLERS:PATH, where version 2 names no controller.
    const auto [controllers, path] = cut(cut(line, ':').after.value_or(""), ':');
    if (!controllers.empty() && std::ranges::count(split(controllers, ','), "cpu") == 0) continue;
    const std::filesystem::path mount = root / "sys/fs/cgroup" / controllers;
    for (auto group = std::filesystem::path(path.value_or("")).relative_path();;
         group = group.parent_path()) {
      if (const auto quota = quota_of(mount / group)) least = std::min(*quota, least.value_or(*quota));
      if (group.empty()) break;
    }
  }
  return least;
}

std::size_t usable_cores() {
  cpu_set_t mask;
  const std::size_t allowed = sched_getaffinity(0, sizeof mask, &mask) == 0
                                  ? static_cast<std::size_t>(CPU_COUNT(&mask))
                                  : std::thread::hardware_concurrency();
  return std::max<std::size_t>(std::min(allowed, cgroup_cores().value_or(allowed)), 1);
}

}  // namespace daeguk
