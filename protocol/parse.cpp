#include "protocol/parse.hpp"

#include <algorithm>
#include <array>

#include "protocol/document.hpp"
#include "protocol/errors.hpp"

namespace daeguk::protocol {
namespace {

constexpr std::size_t longest_id = 256;

std::optional<std::string> read_id(const Json& root) {
  const auto id = root.find("id");
  if (id == root.end()) return std::nullopt;
  if (id->is_number_unsigned()) return std::to_string(id->get<std::uint64_t>());  // `dump` is slow to start.
  const bool fits =
      id->is_number() || (id->is_string() && id->get_ref<const std::string&>().size() <= longest_id);
  return fits ? std::optional(id->dump()) : std::nullopt;
}

Request read_hello(Fields& in) {
  if (const auto spoken = in.required("protocol", in.whole("protocol")); spoken != version) {
    in.fail({Code::bad_request,
             "this server speaks protocol " + std::to_string(version) + ", not " + std::to_string(spoken)});
  }
  return Hello{in.text("nickname"), in.text("token"), in.text("recovery_code"), in.flag("thin"),
               in.text("jwt")};
}

template <class Enum, std::size_t Count>
Enum read_one_of(Fields& in, std::string_view key, const Names<Enum, Count>& names) {
  const std::string text = in.required_text(key);
  if (!names.find(text)) in.fail(not_one_of(key, text, listed(names.all)));
  return names.find(text).value_or(Enum{});
}

Request read_create(Fields& in) {
  return Create{.board = read_board(in),
                .opponent = read_one_of(in, "opponent", match::opponent_names),
                .level = in.text("level"),
                .side = in.text("side"),
                .setup = in.text("setup"),
                .clock_given = in.mentions("clock"),
                .clock = read_clock(in),
                .handicap = in.text("handicap"),
                .is_public = in.flag("public"),
                .casual = in.flag("casual"),
                .exclusive = in.flag("exclusive"),
                .to = in.text("to")};
}

Request read_seek(Fields& in) {
  return Seek{{.board = {in.required_text("game"), in.text("rules")},
               .setup = in.text("setup"),
               .clock_given = in.mentions("clock"),
               .clock = read_clock(in),
               .is_public = true,
               .casual = in.flag("casual")}};
}

match::Offer read_offer(Fields& in) { return read_one_of(in, "offer", match::offer_names); }

Action read_decline(Fields& in) {
  if (in.text("offer") == "rematch") return DeclineRematch{};
  if (in.text("offer") == "challenge") return DeclineChallenge{};
  return Decline{read_offer(in)};
}

match::Turn read_turn(Fields& in) { return in.required("turn", in.whole("turn")); }

Request at_match(Fields& in, Action action) {
  return MatchRequest{in.required_text("match"), std::move(action)};
}

Request read_create_tournament(Fields& in) {
  const auto wait = [&](std::string_view key) {
    return in.has(key) ? std::optional(in.seconds(key, tournament::Terms::longest_wait)) : std::nullopt;
  };
  return CreateTournament{.matches = {.board = {in.required_text("game"), in.text("rules")},
                                      .clock_given = in.mentions("clock"),
                                      .clock = read_clock(in),
                                      .is_public = true,
                                      .casual = in.flag("casual")},
                          .name = in.required_text("name"),
                          .format = read_one_of(in, "format", tournament::format_names),
                          .scoring = in.has("scoring") ? read_one_of(in, "scoring", tournament::scoring_names)
                                                       : tournament::Scoring::standard,
                          .rounds = in.whole("rounds", 1, tournament::Terms::most_rounds),
                          .pause = wait("pause"),
                          .no_show = wait("no_show")};
}

tournament::EnterResult read_entered_result(Fields& in) {
  using tournament::ResultKind;
  return {
      .place = {in.required("round", in.whole<int>("round")), in.required("board", in.whole<int>("board"))},
      .winner = in.text("winner"),
      .kind = in.has("kind") || !in.has("winner") ? read_one_of(in, "kind", tournament::result_kind_names)
                                                  : ResultKind::complete};
}

Request at_tournament(Fields& in, tournament::Action action) {
  return TournamentRequest{in.required_text("tournament"), std::move(action)};
}

struct Reader {
  std::string_view type;
  Request (*read)(Fields&);
};

constexpr auto readers = std::to_array<Reader>({
    {"move", [](Fields& in) { return at_match(in, Move{read_turn(in), in.required_text("move")}); }},
    {"hello", read_hello},
    {"create", read_create},
    {"join", [](Fields& in) { return at_match(in, Join{in.text("setup")}); }},
    {"setup", [](Fields& in) { return at_match(in, Setup{in.required_text("setup")}); }},
    {"takeback", [](Fields& in) { return at_match(in, Takeback{read_turn(in)}); }},
    {"resign", [](Fields& in) { return at_match(in, Resign{}); }},
    {"abort", [](Fields& in) { return at_match(in, Abort{}); }},
    {"hint", [](Fields& in) { return at_match(in, Hint{}); }},
    {"watch", [](Fields& in) { return at_match(in, Watch{in.whole("since")}); }},
    {"unwatch", [](Fields& in) { return at_match(in, Unwatch{}); }},
    {"draw", [](Fields& in) { return at_match(in, Draw{read_turn(in)}); }},
    {"accept", [](Fields& in) { return at_match(in, Accept{read_turn(in), read_offer(in)}); }},
    {"decline", [](Fields& in) { return at_match(in, read_decline(in)); }},
    {"claim", [](Fields& in) { return at_match(in, Claim{}); }},
    {"rematch", [](Fields& in) { return at_match(in, Rematch{in.text("setup")}); }},
    {"greet", [](Fields& in) { return at_match(in, Greet{read_one_of(in, "greeting", greeting_names)}); }},
    {"seek", read_seek},
    {"unseek", [](Fields& /*in*/) { return Request(Unseek{}); }},
    {"lobby", [](Fields& in) { return Request(EnterLobby{in.required_text("game"), in.flag("changes")}); }},
    {"leave-lobby", [](Fields& /*in*/) { return Request(LeaveLobby{}); }},
    {"recovery-code", [](Fields& /*in*/) { return Request(NewRecoveryCode{}); }},
    {"rename", [](Fields& in) { return Request(Rename{in.required_text("nickname")}); }},
    {"delete-nickname", [](Fields& /*in*/) { return Request(DeleteNickname{}); }},
    {"sign-out", [](Fields& in) { return Request(SignOut{in.flag("others")}); }},
    {"become-bot", [](Fields& in) { return Request(BecomeBot{in.text("game")}); }},
    {"create-tournament", read_create_tournament},
    {"join-tournament", [](Fields& in) { return at_tournament(in, tournament::Join{in.text("setup")}); }},
    {"leave-tournament", [](Fields& in) { return at_tournament(in, tournament::Leave{}); }},
    {"next-round",
     [](Fields& in) { return at_tournament(in, tournament::NextRound{in.whole<int>("round")}); }},
    {"enter-result", [](Fields& in) { return at_tournament(in, read_entered_result(in)); }},
    {"remove-player",
     [](Fields& in) {
       return at_tournament(in, tournament::Remove{in.required_text("nickname"),
                                                   in.whole<match::PlayerId>("player_id").value_or(0)});
     }},
    {"end-tournament", [](Fields& in) { return at_tournament(in, tournament::End{}); }},
    {"ping", [](Fields& /*in*/) { return Request(Ping{}); }},
});

Expected<Request> read_request(Document& document, Json* copy = nullptr) {
  Fields in(document.root, document.error);
  if (copy != nullptr) in.copy_to(*copy);
  const std::string type = in.required_text("type");
  if (document.error) return *document.error;
  const auto* reader = std::ranges::find(readers, type, &Reader::type);
  if (reader == readers.end()) return not_one_of("type", type, listed(readers, &Reader::type));
  Request request = reader->read(in);
  if (document.error) return *document.error;
  return request;
}

}  // namespace

Message parse_message(std::string_view text, std::size_t max_nesting) {
  Document document = read_object(text, max_nesting);
  auto id = read_id(document.root);
  if (id) return {std::move(*id), read_request(document)};
  const std::string rule =
      "\"id\" must be a number, or a string of up to " + std::to_string(longest_id) + " bytes";
  return {std::string(no_id), document.error.value_or(Refusal{Code::bad_request, rule})};
}

std::string without_padding(std::string_view request, std::size_t max_nesting) {
  Document document = read_object(request, max_nesting);
  Json copy{{"id", document.root.at("id")}};
  return read_request(document, &copy) ? copy.dump() : std::string(request);
}

}  // namespace daeguk::protocol
