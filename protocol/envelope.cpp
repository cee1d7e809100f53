#include "protocol/envelope.hpp"

#include <algorithm>
#include <array>

#include "protocol/document.hpp"
#include "server/core/text.hpp"

namespace daeguk::protocol {

Expected<std::string> with_envelope(std::string_view body, std::string_view type, Subject subject,
                                    std::size_t max_nesting) {
  Document document = read_object(trimmed(body).empty() ? "{}" : body, max_nesting);
  if (document.error) return *document.error;
  document.root["type"] = type;
  document.root["id"] = 0;
  if (!subject.id.empty()) document.root[subject.key] = subject.id;
  if (type == "hello") document.root.update({{"protocol", version}, {"thin", true}});
  return document.root.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool names_a_player(std::string_view hello) {
  const Json request = Json::parse(hello);
  return std::ranges::any_of(std::array{"nickname", "token", "recovery_code", "jwt"},
                             [&](const char* key) { return !request.value(key, Json()).is_null(); });
}

// A reply begins with its type and its id, neither of which has a comma here.
BareReply without_envelope(std::string_view reply) {
  const Cut after_type = cut(reply.substr(1, reply.size() - 2), ',');
  BareReply bare{.members = std::string(cut(after_type.after.value_or(""), ',').after.value_or(""))};
  if (after_type.before.ends_with(R"("error")"))
    bare.refusal = code_named(Json::parse(reply).value("code", ""));
  return bare;
}

// An event begins with its type, its match and its seq.
std::optional<std::int64_t> seq_of_event(std::string_view frame) {
  for (int member = 0; member < 2; ++member) frame = cut(frame, ',').after.value_or("");
  const Cut third = cut(cut(frame, ',').before, ':');
  return third.before == R"("seq")" ? number_in<std::int64_t>(*third.after, 1, INT64_MAX) : std::nullopt;
}

WatchedMatch read_watch_reply(std::string_view reply) {
  const Json watched = Json::parse(reply);
  return {watched.at("seq").get<std::int64_t>(), !watched.at("result").is_null()};
}

}  // namespace daeguk::protocol
