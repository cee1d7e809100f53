// Record files: a match or any game as one, and the games of one that is uploaded.
#include "protocol/study_requests.hpp"
#include "server/api/background_worker.hpp"
#include "server/api/record_file.hpp"
#include "server/api/record_page.hpp"
#include "server/api/routes.hpp"
#include "server/api/uploads.hpp"
#include "server/core/text.hpp"
#include "server/identity/secrets.hpp"
#include "server/records/records.hpp"

namespace daeguk::api {
namespace {

Expected<std::shared_ptr<RecordPage>> page_asked_by(const Target& target) {
  const std::string_view given = target.find("offset").value_or("0");
  const auto offset = number_in<std::size_t>(given, 0, Limits::none);
  if (!offset)
    return Refusal{Code::bad_request, "offset " + in_quotes(given) + " is not a whole number from 0"};
  const auto encoding = target.find("encoding");
  const auto charset = encoding ? records::Charset::find(*encoding) : std::nullopt;
  if (encoding && !charset)
    return Refusal{Code::bad_request, records::unknown_charset("encoding", *encoding)};
  return std::make_shared<RecordPage>(charset, *offset);
}

}  // namespace

Refused get_match_record(const Call& call) {
  const auto file = RecordFile::asked_by(call.target);
  if (!file) return file.error();
  const std::string id(cut(call.last_segment(), '.').before);
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);
  call.context.queries.stored_match(id, [&context = call.context, respond = call.respond, id,
                                         file = *file](const Expected<store::StoredMatch>& stored) {
    const auto bytes = stored ? file.bytes_of(context, id, *stored) : stored.error();
    respond(bytes ? file.attachment(id, *bytes) : error_response(bytes.error()));
  });
  return std::nullopt;
}

std::shared_ptr<RecordPage> begin_upload(std::string_view target) {
  const auto parsed = Target::parse(target);
  const auto page = parsed ? page_asked_by(*parsed) : parsed.error();
  return page ? *page : nullptr;
}

Refused post_records(const Call& call) {
  if (!call.request.upload) return page_asked_by(call.target).error();
  call.context.uploads.finish(call.request.upload, call.responding_with<std::string>(std::identity()));
  return std::nullopt;
}

Refused post_record_file(const Call& call) {
  const auto file = RecordFile::asked_by(call.target);
  if (!file) return file.error();
  const auto write = [&context = call.context, file = *file,
                      body = call.request.body]() -> Expected<Response> {
    const auto record = protocol::parse_record(body, context.limits.max_nesting, context.defaults);
    auto bytes = record ? file.bytes_of(*record) : record.error();
    if (!bytes) return bytes.error();
    return file.attachment("study", std::move(*bytes));
  };
  call.context.background.run<Response>(call.request.client, write,
                                        [respond = call.respond](Expected<Response> response) {
                                          respond(response_or_error(std::move(response)));
                                        });
  return std::nullopt;
}

}  // namespace daeguk::api
