#include "server/library/catalogue.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "server/core/text.hpp"
#include "server/identity/nickname.hpp"

namespace daeguk::library {
namespace {

// A test of interned text, which is run at most once for each.
class MemoisedTest {
 public:
  MemoisedTest(std::span<const std::string_view> texts, bool is_asked,
               std::function<bool(std::string_view)> test)
      : texts_(texts),
        test_(std::move(test)),
        answers_(texts.size(), is_asked ? Answer::untested : Answer::yes) {}

  bool operator()(std::size_t text) {
    if (answers_[text] == Answer::untested) answers_[text] = test_(texts_[text]) ? Answer::yes : Answer::no;
    return answers_[text] == Answer::yes;
  }

 private:
  enum class Answer : std::uint8_t { untested, yes, no };

  std::span<const std::string_view> texts_;
  std::function<bool(std::string_view)> test_;
  std::vector<Answer> answers_;
};

// A date that names only its year or month must lie wholly between them.
bool is_between(std::string_view date, std::string_view from, std::string_view to) {
  const bool ends_in_time = date.starts_with(to) || (date < to && !to.starts_with(date));
  return !date.empty() && date >= from && ends_in_time;
}

bool is_opening(std::string_view opening, std::string_view pattern) {
  const auto parts = split(opening, '/');
  const auto wanted = split(pattern, '/');
  const auto fits = [](std::string_view asked, std::string_view part) {
    return asked == "*" || asked == part;
  };
  return std::ranges::mismatch(wanted, parts, fits).in1 == wanted.end();
}

}  // namespace

std::string search_key(std::string_view text) {
  std::string key = identity::folded(trimmed(text)).value_or("\uFFFD");
  std::erase(key, '\0');
  return key;
}

std::string date_key(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t longest_gap = 4;  // As in "년 ".
  constexpr std::array<std::pair<int, int>, 3> ranges{{{1000, 9999}, {1, 12}, {1, 31}}};
  std::string key;
  for (const auto& [least, most] : ranges) {
    const std::size_t start = text.find_first_of(digits);
    if (start > longest_gap) break;
    const std::size_t end = std::min(text.find_first_not_of(digits, start), text.size());
    const auto number = number_in(text.substr(start, end - start), least, most);
    if (!number || text.substr(0, start).find('?') != std::string_view::npos) break;
    key.append(key.empty() ? "" : "-").append(*number < 10 ? "0" : "").append(std::to_string(*number));
    text.remove_prefix(end);
  }
  return key;
}

Catalogue::TextId Catalogue::intern(const std::string& text) {
  const auto [entry, is_new] = text_ids_.try_emplace(text, texts_.size());
  if (is_new) texts_.emplace_back(entry->first);
  return entry->second;
}

void Catalogue::put(GameId id, const CatalogueEntry& entry) {
  const auto count = static_cast<std::size_t>(id);
  if (rows_.size() < count) rows_.resize(count);
  rows_[count - 1] = {
      intern(entry.game),    {{intern(entry.players[Side::first]), intern(entry.players[Side::second])}},
      intern(entry.event),   intern(entry.date),
      intern(entry.opening), entry.commented};
}

std::vector<GameId> Catalogue::search(const GameFilter& filter,
                                      std::optional<std::span<const GameId>> among) const {
  const auto containing = [this](const std::string& part) {
    return MemoisedTest(texts_, !part.empty(),
                        [&part](auto text) { return text.find(part) != std::string_view::npos; });
  };
  MemoisedTest game(texts_, !filter.game.empty(), [&](auto text) { return text == filter.game; });
  MemoisedTest player = containing(filter.player);
  MemoisedTest event = containing(filter.event);
  MemoisedTest date(texts_, !filter.from.empty() || !filter.to.empty(),
                    [&](auto text) { return is_between(text, filter.from, filter.to); });
  MemoisedTest opening(texts_, !filter.opening.empty(),
                       [&](auto text) { return is_opening(text, filter.opening); });

  std::vector<GameId> found;
  const auto consider = [&](GameId id) {
    const Row& row = rows_.at(static_cast<std::size_t>(id - 1));
    if ((row.commented || !filter.commented) && game(row.game) && opening(row.opening) && date(row.date) &&
        event(row.event) && (player(row.players[Side::first]) || player(row.players[Side::second])))
      found.push_back(id);
  };
  if (among) {
    std::ranges::for_each(*among, consider);
  } else {
    for (GameId id = 1; id <= std::ssize(rows_); ++id) consider(id);
  }
  return found;
}

}  // namespace daeguk::library
