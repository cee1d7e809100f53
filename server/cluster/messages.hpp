// What servers send each other. A message is its kind and then its fields, each of them, and the whole,
// behind its length. Unknown kinds and extra fields are skipped, and missing fields are empty, so that
// servers of different versions can run together. For that reason too, no `kind` ever changes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>

namespace daeguk::cluster::wire {

using Number = std::int64_t;
using Text = std::string_view;

// From the relay that has a connection, to a match host. `session` is the relay's number for the connection.

// Before any other message about the session, and again when it changes. `player` is 0 for none.
struct Identify {
  static constexpr Text kind = "introduce";
  Number session, player, thin;
  Text address;
  auto fields() { return std::tie(session, player, thin, address); }
};

// `received_at` is by the relay's clock (see `ClockSync`), and `lag_ms` is the connection's.
struct Request {
  static constexpr Text kind = "request";
  Number session, request_id;
  Text json;
  Number received_at, lag_ms;
  auto fields() { return std::tie(session, request_id, json, received_at, lag_ms); }
};

// The bus held up a player's event `seq` for so long.
struct LateDelivery {
  static constexpr Text kind = "late-delivery";
  Number session, seq, delay_ms;
  Text match;
  auto fields() { return std::tie(session, seq, delay_ms, match); }
};

// Goes on with a subscription that began with another owner.
struct Resume {
  static constexpr Text kind = "resume";
  Number session, since;
  Text match;
  auto fields() { return std::tie(session, since, match); }
};

struct Seek {
  static constexpr Text kind = "seek";
  Number session, request_id, rating;
  Text json;
  Number next_start;  // The player's count of starts, plus one. An earlier version leaves it 0.
  auto fields() { return std::tie(session, request_id, rating, json, next_start); }
};

struct CancelSeek {
  static constexpr Text kind = "withdraw";
  Number session;
  auto fields() { return std::tie(session); }
};

// Answers a DrainRequest.
struct Drained {
  static constexpr Text kind = "drained";
  Number session;
  auto fields() { return std::tie(session); }
};

struct Disconnect {
  static constexpr Text kind = "hang-up";
  Number session;
  auto fields() { return std::tie(session); }
};

// Of the server's own, or its operator's.
struct Command {
  static constexpr Text kind = "order";
  static constexpr Text wake = "wake", resign = "resign", void_match = "void", withdraw = "withdraw";
  Number request_id, player;
  Text what, match;
  auto fields() { return std::tie(request_id, player, what, match); }
};

using ToHost =
    std::variant<Request, LateDelivery, Identify, Resume, Seek, CancelSeek, Drained, Disconnect, Command>;

// From a match host, to a relay.

struct Reply {
  static constexpr Text kind = "reply";
  Number session, request_id;
  Text frame;
  auto fields() { return std::tie(session, request_id, frame); }
};

// An empty frame is the one last delivered, so that an event crosses once however many watch.
struct Deliver {
  static constexpr Text kind = "deliver";
  Number session, urgent;
  Text frame;
  auto fields() { return std::tie(session, urgent, frame); }
};

// The session has been sent the match's events up to `seq`. `sent_at` is by the host's clock, and 0 unless
// the last of them is news for a player.
struct Checkpoint {
  static constexpr Text kind = "bookmark";
  static constexpr Number unsubscribed = -1;
  Number session, seq;
  Text match;
  Number sent_at;
  auto fields() { return std::tie(session, seq, match, sent_at); }
};

// The session's seek is about to be stored as this match. If the sender goes, the match may exist all the
// same, and then the relay sends the notice.
struct PairingPrepared {
  static constexpr Text kind = "proposal";
  Number session;
  Text match, notice;
  auto fields() { return std::tie(session, match, notice); }
};

// The session has a seat in a new match, which nobody owns yet.
struct PairingCommitted {
  static constexpr Text kind = "referral";
  Number session;
  Text match;
  auto fields() { return std::tie(session, match); }
};

// A Resume failed, and is to be tried again.
struct ResumeFailed {
  static constexpr Text kind = "rebuff";
  Number session;
  Text match;
  auto fields() { return std::tie(session, match); }
};

struct SeekEnded {
  static constexpr Text kind = "seek-over";
  Number session, request_id;
  auto fields() { return std::tie(session, request_id); }
};

// Asks to be told when the connection has written all that it was given.
struct DrainRequest {
  static constexpr Text kind = "prompt";
  Number session;
  auto fields() { return std::tie(session); }
};

// Answers a Command.
struct CommandResult {
  static constexpr Text kind = "verdict";
  Number request_id, succeeded;
  Text text;
  auto fields() { return std::tie(request_id, succeeded, text); }
};

using ToRelay = std::variant<Deliver, Checkpoint, Reply, PairingPrepared, PairingCommitted, ResumeFailed,
                             SeekEnded, DrainRequest, CommandResult>;

// From any server, to any.

// Whether the player has a connection to the sender.
struct PresenceUpdate {
  static constexpr Text kind = "present";
  Number player, present;
  auto fields() { return std::tie(player, present); }
};

struct Notify {
  static constexpr Text kind = "tell";
  Number player;
  Text frame;
  auto fields() { return std::tie(player, frame); }
};

// See `store::Start`. The notice is for the player's connections that are not subscribed to the match.
struct PlayerStarted {
  static constexpr Text kind = "started";
  Number player, count;
  Text match, notice;
  auto fields() { return std::tie(player, count, match, notice); }
};

// An entry of the lobby, which an empty `section` takes off.
struct ListingUpdate {
  static constexpr Text kind = "list";
  Text game, key, section, json;
  Number people, created_at;
  auto fields() { return std::tie(game, key, section, json, people, created_at); }
};

// Asks for an Ack, which shows that the other server is alive, has read all that came before, and has
// passed on all the requests that had reached it.
struct AckRequest {
  static constexpr Text kind = "roll-call";
  Number id;
  auto fields() { return std::tie(id); }
};

struct Ack {
  static constexpr Text kind = "here";
  Number id;
  auto fields() { return std::tie(id); }
};

// Asks for a LagReport.
struct LagQuery {
  static constexpr Text kind = "lag-query";
  Number player;
  auto fields() { return std::tie(player); }
};

// The longest lag of the player's connections to the sender.
struct LagReport {
  static constexpr Text kind = "lag-report";
  Number player, lag_ms;
  auto fields() { return std::tie(player, lag_ms); }
};

// The sender's monotonic clock, for `ClockSync`.
struct ClockSample {
  static constexpr Text kind = "clock-sample";
  Number sent_at;
  auto fields() { return std::tie(sent_at); }
};

// The sender's I/O thread has been stalled for so long, and its players could not move.
struct Stalled {
  static constexpr Text kind = "stalled";
  Number ms;
  auto fields() { return std::tie(ms); }
};

using ToAll = std::variant<PresenceUpdate, Notify, PlayerStarted, ListingUpdate, AckRequest, Ack, LagQuery,
                           LagReport, ClockSample, Stalled>;

void put(std::string& out, Text text);
void put(std::string& out, Number number);
// Each takes one from the front of `in`. Text that is cut short counts as the end.
void get(Text& in, Text& text);
void get(Text& in, Number& number);

template <class Message>
std::string encode(Message message) {
  std::string body;
  put(body, Message::kind);
  std::apply([&](const auto&... field) { (put(body, field), ...); }, message.fields());
  std::string whole;
  put(whole, body);
  return whole;
}

// What `get` gives from a batch of messages, if it is one of these. Its text is still the batch's.
template <class... Messages>
bool decode(Text body, std::variant<Messages...>& into) {
  Text kind;
  get(body, kind);
  const auto decode_as = [&](auto message) {
    std::apply([&](auto&... field) { (get(body, field), ...); }, message.fields());
    into = message;
    return true;
  };
  return ((kind == Messages::kind && decode_as(Messages{})) || ...);
}

}  // namespace daeguk::cluster::wire
