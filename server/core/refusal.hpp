// Why a request was turned down: a code for programs and a message for people.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "shared-rules/result.hpp"

namespace daeguk {

enum class Code : std::uint8_t {
  bad_request,
  too_large,
  not_found,
  method_not_allowed,
  hello_first,
  bad_nickname,
  nickname_taken,
  bad_token,
  banned,
  no_such_player,
  no_such_match,
  no_such_tournament,
  match_full,
  not_a_player,
  not_started,
  match_over,
  match_in_play,
  not_your_turn,
  stale_turn,
  illegal_move,
  bad_position,
  not_allowed,
  nothing_to_take_back,
  no_offer,
  rate_limited,
  busy,
  unavailable,
  commit_unknown,  // The answer to a commit was lost, so it may have been stored. Clients see `unavailable`.
};

// As it is on the wire.
std::string_view name(Code code);
// `unavailable` for a name that only a later version knows.
Code code_named(std::string_view text);

inline bool is_outage(Code code) { return code == Code::unavailable || code == Code::commit_unknown; }

struct Refusal {
  Code code;
  std::string message;
  std::string_view limit;  // The setting that caused it, if one did.
};

template <class T>
using Expected = Result<T, Refusal>;

// The value of work that has none but its success.
struct Nothing {};

// Receives, on the I/O thread, what another thread worked out.
template <class T>
using Done = std::function<void(Expected<T>)>;

// A client's text for a message: in quotes, and cut between characters if it is long.
std::string in_quotes(std::string_view text);

// "a, b, c", for a message that says what would have been accepted.
template <class Range, class Name = std::identity>
std::string listed(const Range& items, Name name_of = {}) {
  std::string text;
  for (const auto& item : items) {
    if (!text.empty()) text += ", ";
    text += std::invoke(name_of, item);
  }
  return text;
}

// The refusal for a field whose value is none of `choices`.
Refusal not_one_of(std::string_view field, std::string_view value, const std::string& choices);

}  // namespace daeguk
