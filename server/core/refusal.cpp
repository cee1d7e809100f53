#include "server/core/refusal.hpp"

namespace daeguk {

std::string_view name(Code code) {
  switch (code) {
    case Code::bad_request: return "bad-request";
    case Code::too_large: return "too-large";
    case Code::not_found: return "not-found";
    case Code::method_not_allowed: return "method-not-allowed";
    case Code::hello_first: return "hello-first";
    case Code::bad_nickname: return "bad-nickname";
    case Code::nickname_taken: return "nickname-taken";
    case Code::bad_token: return "bad-token";
    case Code::banned: return "banned";
    case Code::no_such_player: return "no-such-player";
    case Code::no_such_match: return "no-such-match";
    case Code::no_such_tournament: return "no-such-tournament";
    case Code::match_full: return "match-full";
    case Code::not_a_player: return "not-a-player";
    case Code::not_started: return "not-started";
    case Code::match_over: return "match-over";
    case Code::match_in_play: return "match-in-play";
    case Code::not_your_turn: return "not-your-turn";
    case Code::stale_turn: return "stale-turn";
    case Code::illegal_move: return "illegal-move";
    case Code::bad_position: return "bad-position";
    case Code::not_allowed: return "not-allowed";
    case Code::nothing_to_take_back: return "nothing-to-take-back";
    case Code::no_offer: return "no-offer";
    case Code::rate_limited: return "rate-limited";
    case Code::busy: return "busy";
    case Code::unavailable:
    case Code::commit_unknown: break;
  }
  return "unavailable";
}

Code code_named(std::string_view text) {
  auto code = Code::bad_request;
  while (code != Code::unavailable && name(code) != text)
    code = static_cast<Code>(static_cast<int>(code) + 1);
  return code;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t most_bytes = 60;
  if (text.size() <= most_bytes) return '"' + std::string(text) + '"';
  std::size_t end = most_bytes;
  while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
  return '"' + std::string(text.substr(0, end)) + "…\"";
}

Refusal not_one_of(std::string_view field, std::string_view value, const std::string& choices) {
  return {Code::bad_request, std::string(field) + ' ' + in_quotes(value) + " is not one of: " + choices};
}

}  // namespace daeguk
