// A match as it is stored.
#include "server/api/api_json.hpp"
#include "server/api/routes.hpp"
#include "server/identity/secrets.hpp"

namespace daeguk::api {

Refused get_match(const Call& call) {
  const std::string& id = call.last_segment();
  if (id.ends_with(".svg") || id.ends_with(".png")) return get_match_picture(call);
  if (id.find('.') != std::string::npos) return get_match_record(call);
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  const auto write = [id,
                      &context = call.context](const store::StoredMatch& stored) -> Expected<std::string> {
    const auto match = match::Match::replay(stored.terms, stored.journal, context.limits, Tick{});
    if (!match) return match.error();
    return match_json(id, *match, stored.people, context.runtime.now().utc);
  };
  call.context.queries.stored_match(id, call.responding_with<store::StoredMatch>(write));
  return std::nullopt;
}

}  // namespace daeguk::api
