#include "server/lobby/snapshot.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "protocol/write.hpp"

namespace daeguk::lobby {
namespace {

constexpr std::size_t most_challenges = 50;
constexpr std::size_t most_matches = 30;
constexpr std::size_t most_seeks = 20;

using Items = std::span<const std::string>;

// The greatest few of a section by `rank`.
std::vector<std::string> top(const Listings& listings, Section section, std::size_t most, auto rank) {
  std::vector<const Listing*> all;
  for (const auto& [key, listing] : listings) {
    if (listing.section == section) all.push_back(&listing);
  }
  const auto end = all.begin() + static_cast<std::ptrdiff_t>(std::min(most, all.size()));
  std::partial_sort(all.begin(), end, all.end(),
                    [&](const Listing* a, const Listing* b) { return rank(*a) > rank(*b); });
  std::vector<std::string> items;
  std::for_each(all.begin(), end, [&](const Listing* each) { items.push_back(each->json); });
  return items;
}

void write_items(JsonWriter& out, Items items) {
  out.array([&] {
    for (const std::string& item : items) out.raw(item);
  });
}

// Each splice is of the list as those before it have left it.
void write_splices(JsonWriter& out, std::string_view section, Items before, Items after) {
  std::size_t old = 0;
  std::size_t next = 0;
  const auto same = [&] { return old < before.size() && next < after.size() && before[old] == after[next]; };
  const auto done = [&] { return old == before.size() && next == after.size(); };
  while (true) {
    for (; same(); ++next) ++old;
    if (done()) return;
    const std::size_t first_removed = old;
    const std::size_t at = next;
    while (!same() && !done()) {
      const bool removed = old < before.size() && std::ranges::count(after.subspan(next), before[old]) == 0;
      ++(removed ? old : next);
    }
    out.object([&] {
      out.field("section", section).field("at", at).field("remove", old - first_removed);
      write_items(out.key("insert"), after.subspan(at, next - at));
    });
  }
}

}  // namespace

Snapshot::Snapshot(std::string_view game, const Listings& listings, std::uint64_t version)
    : game_(game), version_(version) {
  const auto newest = [](const Listing& each) { return std::tie(each.created_at, each.serial); };
  const auto most_watched = [](const Listing& each) {
    return std::tie(each.people, each.created_at, each.serial);
  };
  const auto most_sought = [](const Listing& each) { return std::tie(each.people, each.json); };
  sections_ = {top(listings, Section::challenges, most_challenges, newest),
               top(listings, Section::matches, most_matches, most_watched),
               top(listings, Section::seeks, most_seeks, most_sought)};
  JsonWriter out;
  out.field("game", game);
  for (std::size_t i = 0; i < sections_.size(); ++i) write_items(out.key(section_names.all[i]), sections_[i]);
  members_ = out.take();
}

std::string Snapshot::changes_since(const Snapshot& earlier) const {
  return protocol::notice("lobby-changes", [&](JsonWriter& out) {
    out.field("game", game_).key("changes").array([&] {
      for (std::size_t i = 0; i < sections_.size(); ++i)
        write_splices(out, section_names.all[i], earlier.sections_[i], sections_[i]);
    });
  });
}

}  // namespace daeguk::lobby
