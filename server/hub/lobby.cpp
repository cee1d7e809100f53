#include "server/hub/lobby.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace daeguk::hub {
namespace {

constexpr Millis between_lobby_notices = std::chrono::seconds(1);
constexpr std::size_t most_challenges = 50;
constexpr std::size_t most_matches = 30;
constexpr std::size_t most_seeks = 20;

// Writes the greatest few by `rank`.
template <class Item>
void write_top(JsonWriter& out, std::vector<const Item*> items, std::size_t most, auto rank, auto write) {
  const auto end = items.begin() + static_cast<std::ptrdiff_t>(std::min(most, items.size()));
  std::partial_sort(items.begin(), end, items.end(),
                    [&](const Item* a, const Item* b) { return rank(*a) > rank(*b); });
  out.array([&] { std::for_each(items.begin(), end, [&](const Item* item) { write(*item); }); });
}

}  // namespace

void Lobby::list(const rules::GameType& game, const std::string& id, std::optional<Listing> listing) {
  if (listing) {
    Listing& shown = changed(game).listings[id];
    listing->serial = shown.serial != 0 ? shown.serial : ++last_serial_;
    shown = std::move(*listing);
  } else if (boards_[game.name].listings.erase(id) != 0) {
    changed(game);
  }
}

void Lobby::count_seeks(const match::Terms& terms, std::size_t players) {
  JsonWriter kind;
  protocol::write_time_control(kind.field("rules", terms.rules), "clock", terms.clock);
  auto& seeks = changed(*terms.game).seeks;
  if (players == 0) {
    seeks.erase(kind.take());
  } else {
    seeks[kind.take()] = players;
  }
}

void Lobby::enter(const Caller& caller, const rules::GameType& game) {
  leave(*caller.client);
  Board& board = boards_[game.name];
  board.readers.push_back(caller.client.get());
  const std::string& members = members_of(game.name, board);
  // If readers now differ in what they have seen, the next notice must go out even if it repeats the last.
  if (members != board.sent) board.sent = board.readers.size() == 1 ? members : "";
  caller.ok([&](JsonWriter& out) { out.raw(members); });
}

void Lobby::leave(Client& client) {
  for (auto& [game, board] : boards_) std::erase(board.readers, &client);
}

std::optional<Tick> Lobby::on_time(Tick now) {
  if (!due_ || now < *due_) return due_;
  due_.reset();
  quiet_until_ = now + between_lobby_notices;
  for (auto& [game, board] : boards_) {
    if (board.readers.empty() || members_of(game, board) == board.sent) continue;
    board.sent = *board.members;
    const Frame notice =
        frame_of(protocol::notice("lobby", [&sent = board.sent](JsonWriter& out) { out.raw(sent); }));
    for (const Client* reader : board.readers) reader->send(notice);
  }
  return std::nullopt;
}

Lobby::Board& Lobby::changed(const rules::GameType& game) {
  Board& board = boards_[game.name];
  board.members.reset();
  if (!due_ && !board.readers.empty()) {
    due_ = std::max(world_.now().tick, quiet_until_);
    agenda_.wake_by(*due_);
  }
  return board;
}

const std::string& Lobby::members_of(std::string_view game, Board& board) {
  if (board.members) return *board.members;
  std::vector<const Listing*> challenges;
  std::vector<const Listing*> matches;
  for (const auto& [id, listing] : board.listings)
    (listing.challenge ? challenges : matches).push_back(&listing);
  using Seeks = decltype(board.seeks)::value_type;
  std::vector<const Seeks*> seeks;
  seeks.reserve(board.seeks.size());
  for (const Seeks& kind : board.seeks) seeks.push_back(&kind);

  JsonWriter out;
  const auto write_listing = [&](const Listing& listing) { out.raw(listing.json); };
  const auto newest = [](const Listing& listing) { return std::tie(listing.created_at, listing.serial); };
  const auto most_watched = [](const Listing& listing) {
    return std::tie(listing.watchers, listing.created_at, listing.serial);
  };
  const auto most_sought = [](const Seeks& kind) { return std::tie(kind.second, kind.first); };
  out.field("game", game);
  write_top(out.key("challenges"), challenges, most_challenges, newest, write_listing);
  write_top(out.key("matches"), matches, most_matches, most_watched, write_listing);
  write_top(out.key("seeks"), seeks, most_seeks, most_sought, [&](const Seeks& kind) {
    out.object([&] { out.field("players", kind.second).raw(kind.first); });
  });
  return board.members.emplace(out.take());
}

}  // namespace daeguk::hub
