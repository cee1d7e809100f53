// The tournaments that were read lately. A hall of phones polls one table, so each change is worked out once,
// off the I/O thread. Every answer is checked against the store's version, and is never older than its
// request.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/api/router.hpp"
#include "server/api/tournament_view.hpp"

namespace daeguk::api {

class TournamentCache {
 public:
  using View = std::shared_ptr<const TournamentView>;

  void get(const ApiContext& context, const std::string& id, const std::string& client, Done<View> done);

 private:
  struct Reader {
    std::string client;
    Done<View> done;
  };

  struct Entry {
    View view;
    Tick built_at;
    std::vector<Reader> being_served;
    std::vector<Reader> waiting;  // They came after the read under way began.
  };

  void refresh(const ApiContext& context, const std::string& id);
  void answer(const ApiContext& context, const std::string& id, const Expected<View>& view);

  std::map<std::string, Entry> entries_;
};

}  // namespace daeguk::api
