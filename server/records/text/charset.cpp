#include "server/records/text/charset.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace daeguk::records {
namespace {

// ICU gives these names to IBM's code pages and to the strict standards, which lack 똠 and curled quotes. The
// files that bear them come from Windows.
constexpr auto windows_supersets = std::to_array<std::pair<const char*, Charset>>({
    {"cp949", charsets::cp949},
    {"euc-kr", charsets::cp949},
    {"ks_c_5601-1987", charsets::cp949},
    {"uhc", charsets::cp949},
    {"iso-8859-1", charsets::windows1252},
    {"latin1", charsets::windows1252},
});

// What the detector gives a charset that it merely cannot rule out.
constexpr int no_evidence = 10;

void throw_on_failure(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU failed with ") + u_errorName(status));
}

// ICU's own callback would swallow the brace that closes a comment after half a character.
void substitute(const void* /*context*/, UConverterToUnicodeArgs* args, const char* bytes,
                std::int32_t length, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  const std::array<UChar, 2> text{u'\uFFFD', static_cast<unsigned char>(bytes[length - 1])};
  const bool ends_in_ascii = length > 1 && text[1] < 0x80 && ucnv_getMinCharSize(args->converter) == 1;
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(args, text.data(), ends_in_ascii ? 2 : 1, 0, status);
}

}  // namespace

// Only the alias table sees the name: ucnv_open would also take it for a file's, or for options.
std::optional<Charset> Charset::find(std::string_view name) {
  if (!std::ranges::all_of(name, [](char c) { return c >= ' ' && c <= '~'; })) return std::nullopt;
  const std::string alias(name);
  for (const auto& [label, charset] : windows_supersets) {
    if (ucnv_compareNames(alias.c_str(), label) == 0) return charset;
  }
  UErrorCode status = U_ZERO_ERROR;
  const char* canonical = ucnv_getAlias(alias.c_str(), 0, &status);
  if (canonical == nullptr) return std::nullopt;
  // The table also lists converters that are left out of ICU's data.
  const icu::LocalUConverterPointer converter(ucnv_open(canonical, &status));
  return U_SUCCESS(status) ? std::optional(Charset{canonical}) : std::nullopt;
}

std::optional<Charset> detect_charset(std::string_view bytes, std::span<const Charset> candidates) {
  const std::string_view sample = bytes.substr(0, detection_sample_bytes);
  if (sample.empty()) return std::nullopt;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), static_cast<std::int32_t>(sample.size()), &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  if (status == U_INVALID_CHAR_FOUND) return std::nullopt;  // Nothing matches.
  throw_on_failure(status);
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    if (ucsdet_getConfidence(match, &status) <= no_evidence) break;
    const auto charset = Charset::find(ucsdet_getName(match, &status));
    if (charset && std::ranges::count(candidates, *charset) > 0) return charset;
  }
  return std::nullopt;
}

Converter::Converter(Charset charset) : converter_(nullptr, ucnv_close) {
  UErrorCode status = U_ZERO_ERROR;
  converter_.reset(ucnv_open(charset.icu_name, &status));
  ucnv_setToUCallBack(converter_.get(), substitute, nullptr, nullptr, nullptr, &status);
  ucnv_setFromUCallBack(converter_.get(), UCNV_FROM_U_CALLBACK_SKIP, nullptr, nullptr, nullptr, &status);
  throw_on_failure(status);
}

std::string Converter::to_utf8(std::string_view bytes, bool last) {
  // A byte gives at most a surrogate pair, and a few may be left from the last call.
  constexpr std::size_t most_left = 32;
  std::u16string utf16(2 * (bytes.size() + most_left), u'\0');
  UErrorCode status = std::in_range<std::int32_t>(utf16.size()) ? U_ZERO_ERROR : U_INPUT_TOO_LONG_ERROR;
  char16_t* end = utf16.data();
  const char* source = bytes.empty() ? "" : bytes.data();
  ucnv_toUnicode(converter_.get(), &end, end + utf16.size(), &source, source + bytes.size(), nullptr,
                 static_cast<UBool>(last), &status);
  throw_on_failure(status);
  std::string text;
  icu::UnicodeString(0, utf16.data(), static_cast<std::int32_t>(end - utf16.data())).toUTF8String(text);
  return text;
}

std::string Converter::from_code_point(char32_t code) {
  UErrorCode status = U_ZERO_ERROR;
  std::array<char, 16> bytes{};
  const std::int32_t length = icu::UnicodeString(static_cast<UChar32>(code))
                                  .extract(bytes.data(), bytes.size(), converter_.get(), status);
  throw_on_failure(status);
  return {bytes.data(), static_cast<std::size_t>(length)};
}

}  // namespace daeguk::records
