// A UCI engine in a child process, for comparing speeds.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include <sys/types.h>

namespace daeguk::app {

// Every failure is a std::runtime_error that names the engine and the cause.
class UciPeer {
 public:
  // A name without a slash is looked for on PATH.
  explicit UciPeer(std::string program);
  UciPeer(const UciPeer&) = delete;
  UciPeer& operator=(const UciPeer&) = delete;
  ~UciPeer();

  void send(const std::string& command);
  // Everything that the engine says, up to and including the next line that starts with `prefix`.
  std::string read_until(std::string_view prefix);
  // Ends the engine, and returns the processor time that it used in all its life.
  std::chrono::duration<double> quit();

 private:
  [[noreturn]] void fail(const std::string& what) const;
  std::string read_line();

  std::string program_;
  pid_t child_ = -1;
  int socket_ = -1;
  std::string unread_;
};

}  // namespace daeguk::app
