// Studies that are shared by link.
#include "protocol/study_requests.hpp"
#include "protocol/write.hpp"
#include "server/api/background_worker.hpp"
#include "server/api/routes.hpp"
#include "server/records/records.hpp"
#include "server/store/study/study_store.hpp"

namespace daeguk::api {

Refused post_study(const Call& call) {
  const ApiContext& context = call.context;
  const Tick now = context.runtime.now().tick;
  if (!context.shares.of(call.request.client, now).take(now)) {
    const std::string most = std::to_string(context.limits.client.studies_per_hour);
    return Refusal{Code::rate_limited, "an address may share " + most + " studies an hour",
                   "studies-per-hour"};
  }
  const auto check = [&context, body = call.request.body]() -> Expected<std::string> {
    const auto record = protocol::parse_record(body, context.limits.max_nesting, context.defaults);
    if (!record) return record.error();
    return protocol::object_of([&](JsonWriter& out) { records::write_json(out, *record); });
  };
  const auto done = call.responding_with<std::string>([](const std::string& id) {
    return protocol::object_of([&](JsonWriter& out) { out.field("id", id); });
  });
  context.background.run<std::string>(
      call.request.client, check, [&context, done](Expected<std::string> record) {
        record ? context.studies.share(std::move(*record), context.runtime.now().utc, done)
               : done(record.error());
      });
  return std::nullopt;
}

Refused get_study(const Call& call) {
  call.context.studies.find(call.last_segment(), call.responding_with<std::string>(std::identity()));
  return std::nullopt;
}

}  // namespace daeguk::api
