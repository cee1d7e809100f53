// Over HTTP, a request or a reply is the WebSocket's without its envelope: `type`, `id` and a request's
// `match` or `tournament`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "server/core/refusal.hpp"

namespace daeguk::protocol {

// What the path names. With no id, the request gets no such field.
struct Subject {
  std::string_view key;
  std::string_view id;
};

// `body` may be any bytes, and none stand for an empty object.
Expected<std::string> with_envelope(std::string_view body, std::string_view type, Subject subject,
                                    std::size_t max_nesting);

// Whether a `hello` from `with_envelope` is more than a spectator's.
bool names_a_player(std::string_view hello);

// The rest read what a server has written.
struct BareReply {
  std::optional<Code> refusal;
  std::string members;
};
BareReply without_envelope(std::string_view reply);

// None for a notice.
std::optional<std::int64_t> seq_of_event(std::string_view frame);

struct WatchedMatch {
  std::int64_t seq;
  bool over;
};
WatchedMatch read_watch_reply(std::string_view reply);

}  // namespace daeguk::protocol
