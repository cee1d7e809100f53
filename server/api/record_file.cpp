#include "server/api/record_file.hpp"

#include <algorithm>
#include <stdexcept>

#include "server/core/text.hpp"
#include "server/library/match_record.hpp"
#include "server/records/records.hpp"
#include "server/store/calendar.hpp"

namespace daeguk::api {
namespace {

records::TimeControl in_whole_seconds(const match::TimeControl& clock) {
  const auto whole = [](Millis time) { return std::chrono::ceil<std::chrono::seconds>(time); };
  return {whole(clock.main), whole(clock.increment), whole(clock.byoyomi), clock.periods, clock.days};
}

std::string_view media_type_of(records::Format format) {
  if (format == records::Format::pgn) return "application/x-chess-pgn";
  return format == records::Format::sgf ? "application/x-go-sgf" : "text/plain";
}

}  // namespace

Expected<RecordFile> RecordFile::asked_by(const Target& target) {
  const auto format = records::format_names.find(cut(target.path.back(), '.').after.value_or(""));
  if (!format)
    return Refusal{Code::not_found, "a record's name ends in one of: " + listed(records::format_names.all)};
  const std::string_view encoding_name = target.find("encoding").value_or("utf-8");
  const auto encoding = records::encoding_names.find(encoding_name);
  if (!encoding) return not_one_of("encoding", encoding_name, listed(records::encoding_names.all));
  if (records::is_always_utf8(*format) && encoding != records::Encoding::utf8)
    return Refusal{Code::bad_request, "SGF is always written in UTF-8"};
  return RecordFile{*format, *encoding};
}

Expected<std::string> RecordFile::bytes_of(const ApiContext& context, const std::string& id,
                                           const store::StoredMatch& stored) const {
  const auto record = record_of(context, id, stored);
  return record ? bytes_of(*record) : record.error();
}

Expected<records::Record> RecordFile::record_of(const ApiContext& context, const std::string& id,
                                                const store::StoredMatch& stored) const {
  const auto started = [](const match::Entry& entry) {
    return std::holds_alternative<match::Started>(entry.event);
  };
  const auto start = std::ranges::find_if(stored.journal, started);
  if (start == stored.journal.end())
    return Refusal{Code::not_started, "a match has no record until it starts"};
  const auto match = match::Match::replay(stored.terms, stored.journal, context.limits, Tick{});
  if (!match) return match.error();

  records::Record record = library::record_of(*match, stored.people.nicknames);
  record.event = "Daeguk " + id + (stored.terms.casual ? " (casual)" : "");
  record.date = context.calendar.date_of(start->at);
  if (stored.terms.clock) record.clock = time_control_text(in_whole_seconds(*stored.terms.clock), format);
  if (stored.terms.tournament) record.round = std::to_string(stored.terms.tournament->round);
  return record;
}

Expected<std::string> RecordFile::bytes_of(const records::Record& record) const {
  const auto text = records::write(record, format);
  const bool has_format = std::ranges::count(records::formats_of(record.game), format) > 0;
  if (!text)
    return Refusal{Code::not_found,
                   record.game + " has no record in that format" + (has_format ? " for a set position" : "")};
  try {
    return records::encode(*text, encoding);
  } catch (const std::runtime_error& no_converter) {
    return Refusal{Code::unavailable, no_converter.what()};
  }
}

Response RecordFile::attachment(const std::string& name, std::string bytes) const {
  // EUC-KR is the name under which browsers know CP949.
  const std::string type = std::string(media_type_of(format)) +
                           (encoding == records::Encoding::cp949 ? "; charset=euc-kr" : "; charset=utf-8");
  Response response = api_response(std::move(bytes), type);
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"daeguk-" + name + '.' +
                                                           std::string(records::format_names[format]) + '"');
  return response;
}

}  // namespace daeguk::api
