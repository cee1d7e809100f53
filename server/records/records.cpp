#include "server/records/records.hpp"

#include <array>

#include "server/core/refusal.hpp"
#include "server/records/chess.hpp"
#include "server/records/game_parser.hpp"
#include "server/records/janggi/codec.hpp"
#include "server/records/omok/codec.hpp"
#include "server/records/omok/psq.hpp"
#include "server/records/omok/rif.hpp"
#include "server/records/omok/sgf.hpp"
#include "server/records/pgn.hpp"
#include "server/records/reverse_chess/codec.hpp"
#include "server/records/warnings.hpp"

namespace daeguk::records {
namespace {

// The registry. A record that does not name its game is of the first, if it is sound as that.
constexpr std::array codecs{&janggi_codec, &omok_codec, &reverse_chess_codec};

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

// A picture or an archive is full of control characters, and some of its other bytes spell moves by chance.
bool is_binary(std::string_view text) {
  constexpr std::size_t sample_bytes = 4096;
  constexpr std::size_t one_in = 50;
  constexpr std::size_t least = 4;
  const std::string_view sample = text.substr(0, sample_bytes);
  const auto is_control = [](char c) {
    return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t' && c != '\f';
  };
  return std::cmp_greater(std::ranges::count_if(sample, is_control), least + sample.size() / one_in);
}

std::unique_ptr<Parser> parser_for(std::string_view text) {
  take(text, "\uFEFF");
  text = trimmed(text);
  if (opens_psq(text)) return new_psq_parser();
  if (opens_rif(text)) return new_rif_parser();
  if (opens_sgf(text)) return new_sgf_parser();
  return std::make_unique<GameParser>(any_move_length);
}

Record unknown_game(const ParsedGame& parsed, ReadError error) {
  Record record{.error = std::move(error)};
  read_pgn_headers(parsed, Side::first, record);
  return record;
}

Record read_as(const Codec& codec, const ParsedGame& parsed) {
  Record record{.game = std::string(codec.game)};
  read_pgn_headers(parsed, codec.white, record);
  codec.read(parsed, record);
  if (!record.error) record.error = parsed.error;
  return record;
}

Record read_any(const ParsedGame& parsed) {
  if (parsed.error && parsed.error->code == ReadErrorCode::unknown_game)
    return unknown_game(parsed, *parsed.error);
  if (const std::string variant = parsed.value("Variant"); !variant.empty()) {
    const Codec* codec = find_codec([&](const Codec* each) { return each->has_variant(variant); });
    if (codec != nullptr) return read_as(*codec, parsed);
    const std::string why = "only records of " + listed(codecs, &Codec::game) + " can be read";
    return unknown_game(parsed, parsed.error_in("Variant", ReadErrorCode::unknown_game, why));
  }
  Record record = read_as(*codecs.front(), parsed);
  if (auto error = chess_error(parsed, record)) return unknown_game(parsed, *std::move(error));
  if (record.moves.size() == parsed.moves.size()) return record;
  const Codec* other =
      find_codec([&](const Codec* each) { return each->resembles != nullptr && each->resembles(parsed); });
  return other != nullptr ? read_as(*other, parsed) : record;
}

}  // namespace

RecordReader::RecordReader(std::optional<Charset> charset)
    : decoder_(charset), may_declare_charset_(!charset) {}

void RecordReader::feed(std::string_view bytes, bool last) {
  if (is_binary_) return;
  if (std::exchange(may_declare_charset_, false)) {
    if (const auto declared = declared_sgf_charset(bytes)) decoder_ = Decoder(declared);
  }
  const std::string text = decoder_.decode(bytes, last);
  if (!parser_ && !text.empty()) {
    is_binary_ = is_binary(text);
    if (!is_binary_) parser_ = parser_for(text);
  }
  if (parser_) parser_->feed(text, last);
}

std::optional<Record> RecordReader::next() {
  auto parsed = parser_ ? parser_->next() : std::nullopt;
  if (!parsed) return std::nullopt;
  Record record = read_any(*parsed);
  if (record.warnings.empty() && parsed->lost_variation) record.warnings.push_back(*parsed->lost_variation);
  std::ranges::move(warnings_of(*parsed), std::back_inserter(record.warnings));
  if (record.error) record.warnings.clear();
  if (!record.game.empty()) record.comments = std::move(parsed->comments);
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
    return format != Format::gib ? "1/" + to_string(clock.byoyomi.count())
                                 : "한 수에 " + to_string(clock.days) + "일";
  const auto main = clock.main.count();
  // PGN has no way to write byo-yomi.
  if (format != Format::gib) return to_string(main) + '+' + to_string(clock.increment.count());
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
