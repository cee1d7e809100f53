#include "server/library/postings.hpp"

#include <cstring>

namespace daeguk::library {
namespace {

// A posting is two numbers in base 64, whose digits are the characters from '0' on. The first is 48 more bits
// of the key. The second holds these fields, the lowest first.
constexpr unsigned digit_bits = 6;
constexpr std::size_t tag_digits = 8;
constexpr std::size_t field_digits = 7;
constexpr std::size_t posting_size = tag_digits + field_digits;
constexpr unsigned game_bits = 8;
constexpr unsigned outcome_bits = 2;
constexpr unsigned ply_bits = 10;
static_assert(games_a_segment == GameId{1} << game_bits);
static_assert(game_bits + outcome_bits + ply_bits + move_code_bits <= field_digits * digit_bits);

std::uint64_t take_bits(std::uint64_t& number, unsigned bits) {
  return std::exchange(number, number >> bits) & ((std::uint64_t{1} << bits) - 1);
}

void append_digits(std::string& text, std::uint64_t number, std::size_t digits) {
  while (digits-- > 0) text += static_cast<char>('0' + take_bits(number, digit_bits));
}

std::uint64_t fields_at(std::string_view list, std::size_t at) {
  std::uint64_t fields = 0;
  for (std::size_t digit = field_digits; digit-- > 0;)
    fields = fields << digit_bits | static_cast<std::uint64_t>(list[at + tag_digits + digit] - '0');
  return fields;
}

}  // namespace

void add_postings(PostingLists& lists, GameId game, GameOutcome outcome, std::span<const Visit> visits) {
  auto& buckets = lists[segment_of(game)];
  for (const Visit& visit : visits) {
    std::uint64_t fields = std::uint64_t{visit.move} << ply_bits | visit.ply;
    fields = fields << outcome_bits | static_cast<std::uint64_t>(outcome);
    fields = fields << game_bits | static_cast<std::uint64_t>(game % games_a_segment);
    std::string& list = buckets[static_cast<std::size_t>(bucket_of(visit.key))];
    append_digits(list, visit.key / bucket_count, tag_digits);
    append_digits(list, fields, field_digits);
  }
}

void find_postings(std::string_view list, std::int64_t segment, PositionKey key,
                   std::vector<Posting>& found) {
  std::string tag;
  append_digits(tag, key / bucket_count, tag_digits);
  for (std::size_t at = 0; at + posting_size <= list.size(); at += posting_size) {
    if (std::memcmp(list.data() + at, tag.data(), tag_digits) != 0) continue;
    std::uint64_t fields = fields_at(list, at);
    found.push_back({.game = (segment * games_a_segment) + static_cast<GameId>(take_bits(fields, game_bits)),
                     .outcome = static_cast<GameOutcome>(take_bits(fields, outcome_bits)),
                     .ply = static_cast<std::uint16_t>(take_bits(fields, ply_bits)),
                     .move = static_cast<MoveCode>(fields)});
  }
}

std::string without_game(std::string_view list, GameId game) {
  std::string kept;
  for (std::size_t at = 0; at + posting_size <= list.size(); at += posting_size) {
    std::uint64_t fields = fields_at(list, at);
    if (std::cmp_not_equal(take_bits(fields, game_bits), game % games_a_segment))
      kept += list.substr(at, posting_size);
  }
  return kept;
}

}  // namespace daeguk::library
