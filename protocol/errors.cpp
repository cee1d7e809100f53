#include "protocol/errors.hpp"

#include "protocol/write.hpp"

namespace daeguk::protocol {
namespace {

void write_refusal(JsonWriter& out, const Refusal& refusal) {
  out.field("code", name(refusal.code)).field("message", refusal.message);
  if (!refusal.limit.empty()) out.field("limit", refusal.limit);
}

}  // namespace

std::string error_reply(std::string_view id, const Refusal& refusal) {
  return object_of([&](JsonWriter& out) {
    out.field("type", "error").key("id").raw(id);
    write_refusal(out, refusal);
  });
}

std::string refusal_notice(std::string_view type, const Refusal& refusal) {
  return notice(type, [&](JsonWriter& out) { write_refusal(out, refusal); });
}

std::string error_body(const Refusal& refusal) {
  return object_of([&](JsonWriter& out) { write_refusal(out, refusal); });
}

}  // namespace daeguk::protocol
