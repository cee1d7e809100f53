// What servers write to each other. A letter is its kind and then its fields, each of them, and the whole,
// behind its length. Unknown kinds and extra fields are skipped, and missing fields are empty, so that
// servers of different versions can run together.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <variant>

namespace daeguk::hub::letter {

using Number = std::int64_t;
using Text = std::string_view;

// From the relay that has a connection, to an owner. `line` is the relay's number for the connection.

// Before any other letter about the line, and again when it changes. `player` is 0 for none.
struct Introduce {
  static constexpr Text kind = "introduce";
  Number line, player, thin;
  Text address;
  auto fields() { return std::tie(line, player, thin, address); }
};

struct Request {
  static constexpr Text kind = "request";
  Number line, ticket;
  Text json;
  auto fields() { return std::tie(line, ticket, json); }
};

// Goes on with a subscription that began with another owner.
struct Resume {
  static constexpr Text kind = "resume";
  Number line, since;
  Text match;
  auto fields() { return std::tie(line, since, match); }
};

struct Seek {
  static constexpr Text kind = "seek";
  Number line, ticket, rating;
  Text json;
  auto fields() { return std::tie(line, ticket, rating, json); }
};

struct Withdraw {
  static constexpr Text kind = "withdraw";
  Number line;
  auto fields() { return std::tie(line); }
};

// Answers a Prompt.
struct Drained {
  static constexpr Text kind = "drained";
  Number line;
  auto fields() { return std::tie(line); }
};

struct HangUp {
  static constexpr Text kind = "hang-up";
  Number line;
  auto fields() { return std::tie(line); }
};

// Of the server's own, or its operator's.
struct Order {
  static constexpr Text kind = "order";
  static constexpr Text wake = "wake", resign = "resign", void_match = "void";
  Number ticket, player;
  Text what, match;
  auto fields() { return std::tie(ticket, player, what, match); }
};

using ToOwner = std::variant<Request, Introduce, Resume, Seek, Withdraw, Drained, HangUp, Order>;

// From an owner, to a relay.

struct Reply {
  static constexpr Text kind = "reply";
  Number line, ticket;
  Text frame;
  auto fields() { return std::tie(line, ticket, frame); }
};

// An empty frame is the one last delivered, so that an event crosses once however many watch.
struct Deliver {
  static constexpr Text kind = "deliver";
  Number line, urgent;
  Text frame;
  auto fields() { return std::tie(line, urgent, frame); }
};

// The line has been sent the match's events up to `seq`.
struct Bookmark {
  static constexpr Text kind = "bookmark";
  static constexpr Number unsubscribed = -1;
  Number line, seq;
  Text match;
  auto fields() { return std::tie(line, seq, match); }
};

// The line's seek is about to be stored as this match. If the sender goes, the match may exist all the same,
// and then the relay sends the notice.
struct Proposal {
  static constexpr Text kind = "proposal";
  Number line;
  Text match, notice;
  auto fields() { return std::tie(line, match, notice); }
};

// The line has a seat in a new match, which nobody owns yet.
struct Referral {
  static constexpr Text kind = "referral";
  Number line;
  Text match;
  auto fields() { return std::tie(line, match); }
};

// A Resume failed, and is to be tried again.
struct Rebuff {
  static constexpr Text kind = "rebuff";
  Number line;
  Text match;
  auto fields() { return std::tie(line, match); }
};

struct SeekOver {
  static constexpr Text kind = "seek-over";
  Number line, ticket;
  auto fields() { return std::tie(line, ticket); }
};

// Asks to be told when the connection has written all that it was given.
struct Prompt {
  static constexpr Text kind = "prompt";
  Number line;
  auto fields() { return std::tie(line); }
};

// Answers an Order.
struct Verdict {
  static constexpr Text kind = "verdict";
  Number ticket, carried_out;
  Text words;
  auto fields() { return std::tie(ticket, carried_out, words); }
};

using ToRelay = std::variant<Deliver, Bookmark, Reply, Proposal, Referral, Rebuff, SeekOver, Prompt, Verdict>;

// From any server, to any.

// Whether the player has a connection to the sender.
struct Present {
  static constexpr Text kind = "present";
  Number player, present;
  auto fields() { return std::tie(player, present); }
};

struct Tell {
  static constexpr Text kind = "tell";
  Number player;
  Text frame;
  auto fields() { return std::tie(player, frame); }
};

// An entry of the lobby, which an empty `json` takes off.
struct List {
  static constexpr Text kind = "list";
  Text game, key, shelf, json;
  Number people, created_at;
  auto fields() { return std::tie(game, key, shelf, json, people, created_at); }
};

// Asks for a Here, which shows that the other server is alive and has read all that came before.
struct RollCall {
  static constexpr Text kind = "roll-call";
  Number roll;
  auto fields() { return std::tie(roll); }
};

struct Here {
  static constexpr Text kind = "here";
  Number roll;
  auto fields() { return std::tie(roll); }
};

using ToCommons = std::variant<Present, Tell, List, RollCall, Here>;

void put(std::string& out, Text text);
void put(std::string& out, Number number);
// Each takes one from the front of `in`. Text that is cut short counts as the end.
void take(Text& in, Text& text);
void take(Text& in, Number& number);

template <class Letter>
std::string written(Letter letter) {
  std::string body;
  put(body, Letter::kind);
  std::apply([&](const auto&... field) { (put(body, field), ...); }, letter.fields());
  std::string whole;
  put(whole, body);
  return whole;
}

// What `take` gives from the mail, if it is one of these. Its text is still the mail's.
template <class... Letters>
bool read(Text body, std::variant<Letters...>& into) {
  Text kind;
  take(body, kind);
  const auto read_as = [&](auto letter) {
    std::apply([&](auto&... field) { (take(body, field), ...); }, letter.fields());
    into = letter;
    return true;
  };
  return ((kind == Letters::kind && read_as(Letters{})) || ...);
}

}  // namespace daeguk::hub::letter
