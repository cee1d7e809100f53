// A tournament as the HTTP routes show it.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/store/tournament_store.hpp"

namespace daeguk::api {

// It does not change, so any thread may read it.
struct TournamentView {
  // With the news that the stored journal has yet to take in, so that a result shows as soon as its match
  // ends.
  static Expected<std::shared_ptr<const TournamentView>> of(const std::string& id,
                                                            const store::StoredTournament& stored,
                                                            const Limits& limits, Utc now);

  std::string standings_csv() const;

  std::string id;
  store::TournamentVersion version;
  tournament::Tournament tournament;
  std::unordered_map<match::PlayerId, std::string> nicknames;
  std::string json;
};

std::string tournaments_json(const std::vector<store::TournamentSummary>& summaries);

}  // namespace daeguk::api
