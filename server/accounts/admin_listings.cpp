#include "server/accounts/admin_listings.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "engine/levels.hpp"
#include "protocol/write.hpp"
#include "server/accounts/admin_log.hpp"

namespace daeguk::accounts {
namespace {

constexpr std::int64_t most_listed = 1000;

using Cells = std::vector<std::string>;

// Names go in the last column, since Hangul is wider on a terminal than its length says.
std::string table_of(const std::vector<Cells>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Cells& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const Cells& row : rows) {
    if (!text.empty()) text += '\n';
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      text += row[i] + std::string(widths[i] - row[i].size() + 2, ' ');
    text += printable(row.back());
  }
  return text;
}

std::string count_line(std::size_t shown, std::int64_t total, const std::string& what) {
  const std::string of = std::cmp_less(shown, total) ? std::to_string(shown) + " of " : "";
  return '\n' + of + std::to_string(total) + ' ' + what;
}

std::string kind_of(const store::PlayerDetails& player) {
  if (player.is_bot) return "bot";
  return player.host_sub ? "hosted" : "person";
}

void write_player(JsonWriter& out, const store::PlayerDetails& player) {
  out.field("player_id", player.id).field("nickname", player.nickname).field("kind", kind_of(player));
  out.field("status", player.status).field("sub", player.host_sub).field("since", to_text(player.claimed_at));
}

std::string online_text(const store::FirstOf<store::PlayerDetails>& online, bool as_json) {
  if (as_json) {
    return protocol::object_of([&](JsonWriter& out) {
      out.field("total", online.total).key("players").array([&] {
        for (const store::PlayerDetails& player : online.items)
          out.object([&] { write_player(out, player); });
      });
    });
  }
  std::vector<Cells> rows{{"ID", "KIND", "NICKNAME"}};
  for (const store::PlayerDetails& player : online.items)
    rows.push_back({std::to_string(player.id), kind_of(player), player.nickname});
  return table_of(rows) + count_line(online.items.size(), online.total, "online");
}

std::optional<Side> ai_side_of(const store::LiveMatch& live) {
  if (live.terms.opponent != match::Opponent::ai) return std::nullopt;
  return live.people.nicknames[Side::first] ? Side::second : Side::first;
}

std::string matches_text(const store::FirstOf<store::LiveMatch>& matches, bool as_json) {
  if (as_json) {
    return protocol::object_of([&](JsonWriter& out) {
      out.field("total", matches.total).key("matches").array([&] {
        for (const store::LiveMatch& live : matches.items) {
          out.object([&] {
            protocol::write_summary(out, {live.id, live.terms, live.people, ai_side_of(live)}, nullptr);
            out.field("moves_made", live.moves_made);
          });
        }
      });
    });
  }
  std::vector<Cells> rows{{"MATCH", "GAME", "MOVES", "CREATED", "PLAYERS"}};
  for (const store::LiveMatch& live : matches.items) {
    const auto name = [&](Side side) {
      if (side == ai_side_of(live)) return identity::ai_nickname(live.terms.level);
      return live.people.nicknames[side].value_or("-") +
             (side == live.people.invited_side ? " (invited)" : "");
    };
    rows.push_back({live.id, std::string(live.terms.game->name), std::to_string(live.moves_made),
                    to_text(live.terms.created_at), name(Side::first) + " vs " + name(Side::second)});
  }
  return table_of(rows) + count_line(matches.items.size(), matches.total, "live");
}

std::string player_text(const store::PlayerDetails& player, bool online, bool as_json) {
  if (as_json) {
    return protocol::object_of([&](JsonWriter& out) {
      write_player(out, player);
      out.field("online", online)
          .field("devices", player.devices)
          .field("finished_matches", player.finished_matches);
      out.key("live_matches").array_of(player.live_matches);
    });
  }
  return table_of({{"nickname", player.nickname},
                   {"id", std::to_string(player.id)},
                   {"kind", kind_of(player)},
                   {"status", player.status},
                   {"sub", player.host_sub.value_or("-")},
                   {"since", to_text(player.claimed_at)},
                   {"online", online ? "yes" : "no"},
                   {"devices", std::to_string(player.devices)},
                   {"finished matches", std::to_string(player.finished_matches)},
                   {"live matches", player.live_matches.empty() ? "-" : listed(player.live_matches)}});
}

// A grade is off if it lies outside the grades of its rating's 95 % interval. Other levels claim no grade.
std::optional<std::string_view> verdict_on(const store::LevelRating& rated) {
  const rules::GameType* game = rules::find_game(rated.game);
  const auto grades = game != nullptr ? engine::levels_of(*game).grades : std::span<const engine::Level>();
  const auto own = std::ranges::find(grades, rated.level, &engine::Level::name);
  if (own == grades.end()) return std::nullopt;
  const auto grade_at = [&](double deviations) {
    const std::string shown = rating::grade({rated.rating.value + deviations * rated.rating.deviation});
    return std::ranges::find(grades, shown, &engine::Level::korean);
  };
  if (grade_at(-2) > own) return "too-strong";
  if (grade_at(2) < own) return "too-weak";
  return rated.rating.provisional() ? "unsure" : "fits";
}

std::string levels_text(std::vector<store::LevelRating> levels, bool as_json) {
  std::ranges::sort(levels, {}, [](const store::LevelRating& each) {
    return std::tie(each.game, each.rating.value, each.level);
  });
  if (as_json) {
    return protocol::object_of([&](JsonWriter& out) {
      out.key("levels").array([&] {
        for (const store::LevelRating& each : levels) {
          out.object([&] {
            out.field("game", each.game).field("level", each.level).field("verdict", verdict_on(each));
            protocol::write_rating(out.key("rating"), each.rating);
          });
        }
      });
    });
  }
  std::vector<Cells> rows{{"GAME", "LEVEL", "MATCHES", "RATING", "DEVIATION", "VERDICT", "PLAYS LIKE"}};
  for (const store::LevelRating& each : levels) {
    rows.push_back({each.game, each.level, std::to_string(each.rating.games),
                    std::to_string(std::lround(each.rating.value)),
                    std::to_string(std::lround(each.rating.deviation)),
                    std::string(verdict_on(each).value_or("-")), rating::grade(each.rating)});
  }
  return table_of(rows) + count_line(levels.size(), std::ssize(levels), "with matches against rated people");
}

}  // namespace

void AdminListings::online() const {
  std::vector<match::PlayerId> ids = presence.online_players();
  const std::int64_t total = std::ssize(ids);
  const auto last = ids.begin() + std::min(total, most_listed);
  std::ranges::partial_sort(ids, last);
  store.players_by_id({ids.begin(), last}, [total, json = as_json, then = done](const auto& players) {
    players ? then(online_text({*players, total}, json)) : then(players.error());
  });
}

void AdminListings::matches() const {
  store.live_matches(most_listed, [json = as_json, then = done](const auto& found) {
    found ? then(matches_text(*found, json)) : then(found.error());
  });
}

void AdminListings::levels() const {
  store.level_ratings([json = as_json, then = done](const auto& found) {
    found ? then(levels_text(*found, json)) : then(found.error());
  });
}

void AdminListings::player(const std::string& nickname, Utc now) const {
  const auto who = identity::parse_any_nickname(nickname);
  if (!who) {
    done(store::no_such_player(nickname));
    return;
  }
  store.player_details(*who, now, [&players = presence, json = as_json, then = done](const auto& found) {
    found ? then(player_text(*found, players.online(found->id), json)) : then(found.error());
  });
}

}  // namespace daeguk::accounts
