// What every server knows of all the others: which players they have connected, and what they show in the
// lobby.
#pragma once

#include "server/hub/cluster/letters.hpp"
#include "server/hub/hall.hpp"

namespace daeguk::hub {

class Commons {
 public:
  Commons(Hall& hall, store::Link& link);

  // The player has connected to this server, or may have left it.
  void report(match::PlayerId player) const;
  void tell(match::PlayerId player, const Frame& notice) const;

  // Says again all that this server has to say, for one that has just come.
  void repeat() const;
  void departed(store::Epoch server);
  void cut_off();
  void take(store::Epoch from, const letter::ToCommons& letter);

 private:
  void note(store::Epoch from, const letter::Present& letter);
  void note(store::Epoch from, const letter::Tell& letter) const;
  void note(store::Epoch from, const letter::List& letter);

  Hall& hall_;
  store::Link& link_;
};

}  // namespace daeguk::hub
