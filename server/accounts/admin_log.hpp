// The audit log of `daeguk admin`: each command and its outcome, in the server's log and in the database.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "server/core/runtime.hpp"
#include "server/store/admin_store.hpp"

namespace daeguk::accounts {

// One line of valid UTF-8 that no terminal acts on: any other byte is written as \xNN.
std::string printable(std::string_view text);

class AdminLog {
 public:
  using LogInfo = std::function<void(const std::string&)>;
  using Command = std::function<void(store::AdminLogId, const Done<std::string>&)>;

  AdminLog(const Runtime& runtime, store::AdminStore& store, LogInfo log_info)
      : runtime_(runtime), store_(store), log_info_(std::move(log_info)) {}

  // Stores `words`, runs the command, stores its outcome, and only then answers. A command that cannot be
  // stored is refused, so nothing is ever done off the record.
  void record(const std::vector<std::string>& words, Command command, Done<std::string> done);
  // The last `count` commands before `id`, one a line.
  void show_before(store::AdminLogId id, std::int64_t count, Done<std::string> done);

 private:
  void finish(store::AdminLogId id, const std::vector<std::string>& words,
              const Expected<std::string>& answer, const Done<std::string>& done);

  const Runtime& runtime_;
  store::AdminStore& store_;
  LogInfo log_info_;
};

}  // namespace daeguk::accounts
