// The bodies of the HTTP API's answers.
#pragma once

#include <string>

#include "protocol/resolve_terms.hpp"
#include "server/match/match.hpp"
#include "server/store/results_feed.hpp"

namespace daeguk::api {

std::string ranking_json(const store::Ranking& ranking, bool asked_for_player);
std::string profile_json(const store::Profile& profile);
std::string match_json(const std::string& id, const match::Match& match, const match::People& people,
                       Utc now);
std::string history_json(const store::History& history);
std::string rating_history_json(const std::vector<store::RatingPoint>& points);
std::string head_to_head_json(const store::HeadToHead& games);
std::string feed_json(const store::FeedPage& page);
std::string webhook_json(const store::FeedEntry& entry);
std::string games_json(const protocol::Defaults& defaults);

}  // namespace daeguk::api
