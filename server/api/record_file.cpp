#include "server/api/record_file.hpp"

#include <algorithm>
#include <stdexcept>

#include "server/core/text.hpp"
#include "server/match/match.hpp"
#include "server/records/records.hpp"
#include "server/store/calendar.hpp"

namespace daeguk::api {
namespace {

records::TimeControl in_whole_seconds(const match::TimeControl& clock) {
  const auto whole = [](Millis time) { return std::chrono::ceil<std::chrono::seconds>(time); };
  return {whole(clock.main), whole(clock.increment), whole(clock.byoyomi), clock.periods, clock.days};
}

records::Record game_of(const match::Match& match, const match::Nicknames& nicknames) {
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
  if (ended != nullptr && ended->reason != match::aborted)
    record.result = {ended->winner, ended->reason,
                     ended->reason == "repetition" && ended->victory == rules::Victory::points};
  return record;
}

}  // namespace

Expected<RecordFile> RecordFile::asked_by(const Target& target) {
  const auto format = records::format_names.find(cut(target.path.back(), '.').after.value_or(""));
  if (!format)
    return Refusal{Code::not_found, "a record's name ends in one of: " + listed(records::format_names.all)};
  const std::string_view encoding_name = target.find("encoding").value_or("utf-8");
  const auto encoding = records::encoding_names.find(encoding_name);
  if (!encoding) return not_one_of("encoding", encoding_name, listed(records::encoding_names.all));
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

  records::Record record = game_of(*match, stored.people.nicknames);
  record.event = "Daeguk " + id + (stored.terms.casual ? " (casual)" : "");
  record.date = context.calendar.date_of(start->at);
  if (stored.terms.clock) record.clock = time_control_text(in_whole_seconds(*stored.terms.clock), format);
  if (stored.terms.tournament) record.round = std::to_string(stored.terms.tournament->round);
  return record;
}

Expected<std::string> RecordFile::bytes_of(const records::Record& record) const {
  const auto text = records::write(record, format);
  if (!text) return Refusal{Code::not_found, record.game + " has no record in that format"};
  try {
    return records::encode(*text, encoding);
  } catch (const std::runtime_error& no_converter) {
    return Refusal{Code::unavailable, no_converter.what()};
  }
}

Response RecordFile::attachment(const std::string& name, std::string bytes) const {
  // EUC-KR is the name under which browsers know CP949.
  const std::string type =
      std::string(format == records::Format::pgn ? "application/x-chess-pgn" : "text/plain") +
      (encoding == records::Encoding::cp949 ? "; charset=euc-kr" : "; charset=utf-8");
  Response response = api_response(std::move(bytes), type);
  response.headers.emplace_back("Content-Disposition", "attachment; filename=\"daeguk-" + name + '.' +
                                                           std::string(records::format_names[format]) + '"');
  return response;
}

}  // namespace daeguk::api
