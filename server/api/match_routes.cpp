// A match as it is stored.
#include "protocol/write.hpp"
#include "server/api/routes.hpp"
#include "server/identity/secrets.hpp"

namespace daeguk::api {

Refused get_match(const Call& call) {
  const std::string& id = call.last_segment();
  if (id.find('.') != std::string::npos) return get_match_record(call);
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  const auto write =
      [id, &limits = call.context.limits](const store::StoredMatch& stored) -> Expected<std::string> {
    const auto match = match::Match::replay(stored.terms, stored.journal, limits, Tick{});
    if (!match) return match.error();
    return protocol::object_of(
        [&](JsonWriter& out) { protocol::write_record(out, {id, *match, stored.people}); });
  };
  call.context.queries.stored_match(id, call.responding_with<store::StoredMatch>(write));
  return std::nullopt;
}

}  // namespace daeguk::api
