#include "server/app/bot/engine_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <utility>

#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace daeguk::app {
namespace {

constexpr std::chrono::milliseconds longest_silence = std::chrono::minutes(2);
constexpr std::size_t longest_answer = std::size_t{1} << 20;

std::chrono::duration<double> seconds_in(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

}  // namespace

// A socket and not a pipe, because a write to it can be kept from raising SIGPIPE.
EngineProcess::EngineProcess(std::string name, std::vector<std::string> arguments)
    : program_(std::move(name)) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    fail("could not be connected: " + std::generic_category().message(errno));
  }
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  // In a process group of its own, so that an engine that a shell has started ends with the shell.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  const int error = posix_spawnp(&child_, words.front(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error != 0) {
    close(ends[0]);
    fail("could not be started: " + std::generic_category().message(error));
  }
  socket_ = ends[0];
}

EngineProcess::~EngineProcess() {
  close(socket_);
  if (child_ < 0) return;
  kill(-child_, SIGKILL);
  waitpid(child_, nullptr, 0);
}

void EngineProcess::send(const std::string& command) {
  const std::string line = command + '\n';
  if (::send(socket_, line.data(), line.size(), MSG_NOSIGNAL) != std::ssize(line)) fail("stopped listening");
}

std::string EngineProcess::read_until(std::string_view prefix) {
  std::string said;
  while (said.size() < longest_answer) {
    const std::string line = read_line();
    said += line;
    if (line.starts_with(prefix)) return said;
  }
  fail("talks on and never says " + std::string(prefix));
}

std::chrono::duration<double> EngineProcess::quit() {
  send("quit");
  rusage usage{};
  if (wait4(std::exchange(child_, -1), nullptr, 0, &usage) < 0) fail("could not be waited for");
  return seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime);
}

void EngineProcess::fail(const std::string& what) const { throw std::runtime_error(program_ + ' ' + what); }

std::string EngineProcess::read_line() {
  while (unread_.find('\n') == std::string::npos) {
    if (unread_.size() > longest_answer) fail("does not speak in lines");
    pollfd readable{.fd = socket_, .events = POLLIN};
    const auto left =
        deadline_
            ? std::chrono::ceil<std::chrono::milliseconds>(*deadline_ - std::chrono::steady_clock::now())
            : longest_silence;
    if (left.count() <= 0 || poll(&readable, 1, static_cast<int>(left.count())) <= 0) fail("does not answer");
    std::array<char, 4096> buffer{};
    const ssize_t got = read(socket_, buffer.data(), buffer.size());
    if (got <= 0) fail("ended before it answered");
    unread_.append(buffer.data(), static_cast<std::size_t>(got));
  }
  std::string line = unread_.substr(0, unread_.find('\n') + 1);
  unread_.erase(0, line.size());
  return line;
}

}  // namespace daeguk::app
