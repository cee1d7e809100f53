// How many cores this process may use, which in a container is seldom how many the machine has.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace daeguk {

// The tightest CPU quota of the process's cgroup and its ancestors, in cores and rounded up. `root` is where
// /proc and /sys are.
std::optional<std::size_t> cgroup_cores(const std::filesystem::path& root = "/");

// The least of that and the affinity mask's count; at least 1.
std::size_t usable_cores();

}  // namespace daeguk
