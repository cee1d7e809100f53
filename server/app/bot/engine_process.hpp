// An engine in a child process, spoken to in lines.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

namespace daeguk::app {

// Every failure is a std::runtime_error that names the engine and the cause.
class EngineProcess {
 public:
  // A name without a slash is looked for on PATH.
  explicit EngineProcess(const std::string& program) : EngineProcess(program, {program}) {}
  // `name` is for messages.
  EngineProcess(std::string name, std::vector<std::string> arguments);
  EngineProcess(const EngineProcess&) = delete;
  EngineProcess& operator=(const EngineProcess&) = delete;
  ~EngineProcess();

  void send(const std::string& command);
  // From now on, reading fails once that time has passed.
  void allow(std::chrono::milliseconds time) { deadline_ = std::chrono::steady_clock::now() + time; }
  std::string read_line();
  // Everything that the engine says, up to and including the next line that starts with `prefix`.
  std::string read_until(std::string_view prefix);
  // Ends the engine, and returns the processor time that it used in all its life.
  std::chrono::duration<double> quit();

 private:
  [[noreturn]] void fail(const std::string& what) const;

  std::string program_;
  std::optional<std::chrono::steady_clock::time_point> deadline_;
  pid_t child_ = -1;
  int socket_ = -1;
  std::string unread_;
};

}  // namespace daeguk::app
