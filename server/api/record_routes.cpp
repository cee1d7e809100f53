// Record files: a match as one, and the games of one that is uploaded.
#include <algorithm>
#include <stdexcept>

#include "server/api/record_page.hpp"
#include "server/api/routes.hpp"
#include "server/api/uploads.hpp"
#include "server/core/text.hpp"
#include "server/identity/secrets.hpp"
#include "server/match/match.hpp"
#include "server/records/records.hpp"
#include "server/store/calendar.hpp"

namespace daeguk::api {
namespace {

struct Download {
  std::string id;
  records::Format format;
  records::Encoding encoding;
};

records::TimeControl in_whole_seconds(const match::TimeControl& clock) {
  const auto whole = [](Millis time) { return std::chrono::ceil<std::chrono::seconds>(time); };
  return {whole(clock.main), whole(clock.increment), whole(clock.byoyomi), clock.periods};
}

records::Record record_of(const match::Match& match, const match::Nicknames& nicknames) {
  const std::vector<std::string_view> moves = match.moves();
  records::Record record{.game = std::string(match.game().name),
                         .rules = match.terms().rules,
                         .position = match.starting_position(),
                         .moves = {moves.begin(), moves.end()}};
  for (const Side side : both_sides) {
    record.players[side] =
        side == match.ai_side() ? identity::ai_nickname(match.terms().level) : nicknames[side].value_or("");
  }
  const match::Ended* ended = match.result();
  if (ended != nullptr && ended->why_not != match::WhyNot::aborted)
    record.result = {ended->winner, ended->reason};
  return record;
}

// The name is made of an id that was found and a format's name, so it needs no escaping.
Response attachment(const Download& download, std::string_view text) {
  const bool pgn = download.format == records::Format::pgn;
  // EUC-KR is the name under which browsers know CP949.
  const std::string type =
      std::string(pgn ? "application/x-chess-pgn" : "text/plain") +
      (download.encoding == records::Encoding::cp949 ? "; charset=euc-kr" : "; charset=utf-8");
  Response response = api_response(records::encode(text, download.encoding), type);
  const std::string name =
      "daeguk-" + download.id + '.' + std::string(records::format_names[download.format]);
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"" + name + '"');
  return response;
}

Expected<Response> file_of(const ApiContext& context, const Download& download,
                           const store::StoredMatch& stored) {
  const auto started = [](const match::Entry& entry) {
    return std::holds_alternative<match::Started>(entry.event);
  };
  const auto start = std::ranges::find_if(stored.journal, started);
  if (start == stored.journal.end())
    return Refusal{Code::not_started, "a match has no record until it starts"};
  const auto match = match::Match::replay(stored.terms, stored.journal, context.limits, Tick{});
  if (!match) return match.error();

  records::Record record = record_of(*match, stored.people.nicknames);
  record.event = "Daeguk " + download.id + (stored.terms.casual ? " (casual)" : "");
  record.date = context.calendar.date_of(start->at);
  if (stored.terms.clock)
    record.clock = time_control_text(in_whole_seconds(*stored.terms.clock), download.format);
  const auto text = records::write(record, download.format);
  if (!text) return Refusal{Code::not_found, record.game + " has no record in that format"};
  try {
    return attachment(download, *text);
  } catch (const std::runtime_error& no_converter) {
    return Refusal{Code::unavailable, no_converter.what()};
  }
}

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
  const auto [id, extension] = cut(call.last_segment(), '.');
  const auto format = records::format_names.find(extension.value_or(""));
  if (!format)
    return Refusal{Code::not_found, "a record's name ends in one of: " + listed(records::format_names.all)};
  const std::string_view encoding_name = call.target.find("encoding").value_or("utf-8");
  const auto encoding = records::encoding_names.find(encoding_name);
  if (!encoding) return not_one_of("encoding", encoding_name, listed(records::encoding_names.all));
  if (!identity::could_be_match_id(id)) return store::no_such_match(id);

  const Download download{std::string(id), *format, *encoding};
  call.context.queries.stored_match(download.id, [&context = call.context, respond = call.respond,
                                                  download](const Expected<store::StoredMatch>& stored) {
    const auto file = stored ? file_of(context, download, *stored) : stored.error();
    respond(file ? *file : error_response(file.error()));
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

}  // namespace daeguk::api
