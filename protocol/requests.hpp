// What a client can ask, as types. A request here has the right shape; its names and moves are yet to be
// judged.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/core/refusal.hpp"
#include "server/match/command.hpp"
#include "server/tournament/command.hpp"

namespace daeguk::protocol {

inline constexpr std::int64_t version = 1;

struct Hello {
  std::optional<std::string> nickname;
  std::optional<std::string> token;
  std::optional<std::string> recovery_code;
  bool thin = false;
  std::optional<std::string> jwt;
};

struct Ping {};

struct NewRecoveryCode {};

struct Rename {
  std::string nickname;
};

struct DeleteNickname {};

struct SignOut {
  bool others = false;  // Every other device, and not this one.
};

struct BecomeBot {
  std::optional<std::string> game;
};

// Which game, by which rules, from where.
struct Board {
  std::string game;
  std::optional<std::string> rules;
  std::optional<std::string> position;
};

struct Create {
  Board board;
  match::Opponent opponent = match::Opponent::person;
  std::optional<std::string> level;
  std::optional<std::string> side;
  match::SetupChoice setup;
  bool clock_given = false;  // `"clock":null` asks for none, where leaving it out asks for the default.
  std::optional<match::TimeControl> clock;
  std::optional<std::string> handicap;
  bool is_public = false;
  bool casual = false;
  bool exclusive = false;
  std::optional<std::string> to;
};

// For a public match against a person.
struct Seek {
  Create create;
};

struct Unseek {};

struct EnterLobby {
  std::string game;
  bool changes = false;  // Its notices are to say only what has changed.
};

struct LeaveLobby {};

struct Join {
  match::SetupChoice setup;
};

struct Setup {
  std::string setup;
};

struct Move {
  match::Turn turn = 0;
  std::string move;
};

struct Takeback {
  match::Turn turn = 0;
};

struct Resign {};
struct Abort {};
struct Hint {};

struct Watch {
  std::optional<std::int64_t> since;
};

struct Unwatch {};

struct Draw {
  match::Turn turn = 0;
};

struct Accept {
  match::Turn turn = 0;
  match::Offer offer = match::Offer::draw;
};

struct Decline {
  match::Offer offer = match::Offer::draw;
};

struct Claim {};

struct Rematch {
  match::SetupChoice setup;
};

struct DeclineRematch {};
struct DeclineChallenge {};

enum class Greeting : std::uint8_t { hello, good_luck, nice_move, oops, thanks, good_game };
inline constexpr Names<Greeting, 6> greeting_names{
    {"hello", "good-luck", "nice-move", "oops", "thanks", "good-game"}};

struct Greet {
  Greeting greeting = Greeting::hello;
};

using Action = std::variant<Join, Setup, Move, Takeback, Resign, Hint, Watch, Unwatch, Draw, Accept, Decline,
                            Claim, Rematch, DeclineRematch, Greet, Abort, DeclineChallenge>;

// A request about one match.
struct MatchRequest {
  std::string match;
  Action action;
};

struct CreateTournament {
  Create matches;
  std::string name;
  tournament::Format format = tournament::Format::swiss;
  tournament::Scoring scoring = tournament::Scoring::standard;
  std::optional<int> rounds;
  std::optional<Millis> pause;
  std::optional<Millis> no_show;
};

// A request about one tournament.
struct TournamentRequest {
  std::string tournament;
  tournament::Action action;
};

using Request =
    std::variant<Hello, Ping, NewRecoveryCode, Rename, DeleteNickname, SignOut, Create, Seek, Unseek,
                 EnterLobby, LeaveLobby, MatchRequest, BecomeBot, CreateTournament, TournamentRequest>;

struct Message {
  std::string id;  // As JSON text, ready to be sent back.
  Expected<Request> request;
};

}  // namespace daeguk::protocol
