// A file of records, in any format and encoding.
#include "server/records/records.hpp"
#include "shared-rules/table.hpp"
#include "tests/fuzz/property.hpp"
#include "tests/fuzz/targets.hpp"

namespace daeguk::fuzz {
namespace {

using records::Encoding;
using records::Format;
using records::Record;

std::string json_of(const Record& record) {
  JsonWriter out;
  out.object([&] { write_json(out, record); });
  return out.take();
}

void require_legal_moves(const Record& record) {
  const auto table =
      rules::find_game(record.game)->open({.rules = record.rules, .position = record.position});
  require(static_cast<bool>(table), "a record's position opens under its rules", record.position);
  for (const std::string& move : record.moves) {
    require((*table)->check(move) && (*table)->play(move), "a record's moves are legal", move);
  }
}

void require_it_survives(Record record, Format format) {
  const auto written = write(record, format);
  if (!written) return;
  const std::string& text = *written;
  require_utf8(text);
  if (format == Format::gib) record.variations.clear();
  for (const Encoding encoding : {Encoding::utf8, Encoding::cp949}) {
    if (encoding != Encoding::utf8 && is_always_utf8(format)) continue;
    records::RecordReader reader(encode(text, encoding));
    const auto again = reader.next();
    require(again && !reader.next(), "one game is read where one was written", text);
    require(!again->error && again->moves == record.moves, "a main line survives writing and reading", text);
    if (format == Format::psq) continue;                       // It holds little else.
    if (format == Format::sgf) record.result = again->result;  // It has words for few of the reasons.
    // PGN's Termination may hold any word, and `.gib` has words only for the reasons that we know.
    const bool lost_reason = format == Format::gib && again->result && again->result->reason.empty();
    if (lost_reason && record.result) record.result->reason.clear();
    record.warnings = again->warnings;  // They are about the file, and not the game.
    if (*again == record) continue;
    require(false, "a record survives writing and reading", text + json_of(record) + '\n' + json_of(*again));
  }
}

}  // namespace

bool record_file(std::string_view bytes) {
  bool any = false;
  records::RecordReader skipping(bytes);
  for (records::RecordReader reader(bytes); const auto record = reader.next();) {
    require(skipping.skip(), "skipping finds each game that reading does");
    require_json(json_of(*record));
    if (!record->position.empty()) require_legal_moves(*record);
    if (record->error) {
      require(!record->error->why.empty() && record->error->line > 0, "a fault has a cause and a line");
      require_utf8(to_text(*record->error));
      continue;
    }
    for (const Format format : records::formats_of(record->game)) require_it_survives(*record, format);
    any = true;
  }
  require(!skipping.skip(), "skipping finds no more games than reading does");
  return any;
}

}  // namespace daeguk::fuzz
