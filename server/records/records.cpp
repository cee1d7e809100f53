#include "server/records/records.hpp"

#include <array>

#include "server/core/refusal.hpp"
#include "server/records/chess.hpp"
#include "server/records/janggi/codec.hpp"
#include "server/records/pgn.hpp"
#include "server/records/warnings.hpp"

namespace daeguk::records {
namespace {

// The registry. A record that does not name its game is of the first.
constexpr std::array codecs{&janggi_codec};

const Codec* find_codec(auto fits) {
  const auto* found = std::ranges::find_if(codecs, fits);
  return found != codecs.end() ? *found : nullptr;
}

const Codec* codec_of(std::string_view game) {
  return find_codec([&](const Codec* codec) { return codec->game == game; });
}

std::size_t any_move_length(std::string_view text) {
  std::size_t longest = 0;
  for (const Codec* codec : codecs) longest = std::max(longest, codec->move_length(text));
  return longest;
}

Record unknown_game(const ParsedGame& parsed, ReadError error) {
  Record record{.error = std::move(error)};
  read_pgn_headers(parsed, record);
  return record;
}

}  // namespace

RecordReader::RecordReader(std::optional<Charset> charset) : decoder_(charset), parser_(any_move_length) {}

std::optional<Record> RecordReader::next() {
  auto parsed = parser_.next();
  if (!parsed) return std::nullopt;
  const std::string variant = parsed->value("Variant");
  const Codec* codec =
      find_codec([&](const Codec* each) { return variant.empty() || each->has_variant(variant); });
  if (codec == nullptr) {
    const std::string why = "only records of " + listed(codecs, &Codec::game) + " can be read";
    return unknown_game(*parsed, parsed->error_in("Variant", ReadErrorCode::unknown_game, why));
  }
  Record record;
  read_pgn_headers(*parsed, record);
  record.game = codec->game;
  codec->read(*parsed, record);
  if (!record.error) record.error = std::move(parsed->error);
  if (auto error = chess_error(*parsed, record)) return unknown_game(*parsed, *std::move(error));
  if (!record.error) record.warnings = warnings_of(*parsed);
  record.comments = std::move(parsed->comments);
  std::erase_if(record.comments, [&](const Comment& comment) { return comment.after > record.moves.size(); });
  return record;
}

std::string unknown_charset(std::string_view field, std::string_view name) {
  return std::string(field) + ' ' + in_quotes(name) +
         " is not a known encoding, such as utf-8, utf-16le, cp949, latin1, shift_jis or gb18030";
}

std::span<const Format> formats_of(std::string_view game) {
  const Codec* codec = codec_of(game);
  return codec != nullptr ? codec->formats : std::span<const Format>();
}

std::optional<std::string> write(const Record& record, Format format) {
  if (std::ranges::count(formats_of(record.game), format) == 0) return std::nullopt;
  return codec_of(record.game)->write(record, format);
}

std::string time_control_text(const TimeControl& clock, Format format) {
  using std::to_string;
  if (clock.days > 0)
    return format == Format::pgn ? "1/" + to_string(clock.byoyomi.count())
                                 : "한 수에 " + to_string(clock.days) + "일";
  const auto main = clock.main.count();
  // PGN has no way to write byo-yomi.
  if (format == Format::pgn) return to_string(main) + '+' + to_string(clock.increment.count());
  std::string text = main % 60 == 0 ? to_string(main / 60) + "분" : to_string(main) + "초";
  if (clock.increment.count() > 0) text += " +" + to_string(clock.increment.count()) + "초";
  if (clock.periods > 0)
    text += ' ' + to_string(clock.byoyomi.count()) + "초 " + to_string(clock.periods) + "회";
  return text;
}

std::string to_text(const ReadError& error) {
  const std::string place = error.ply > 0 ? "move " + std::to_string(error.ply) : "header";
  return place + " (line " + std::to_string(error.line) + "), \"" + error.text + "\": " + error.why;
}

std::string to_text(const Warning& warning) {
  return "warning (line " + std::to_string(warning.line) + "), \"" + warning.text + "\": " + warning.why;
}

}  // namespace daeguk::records
