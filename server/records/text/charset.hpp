// ICU's charset detector and converters.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

struct UConverter;

namespace daeguk::records {

// A character encoding that ICU can read.
struct Charset {
  const char* icu_name;

  // By any of ICU's aliases for it, in any case.
  static std::optional<Charset> find(std::string_view name);

  bool operator==(const Charset& other) const { return std::string_view(icu_name) == other.icu_name; }
};

namespace charsets {

inline constexpr Charset utf8{"UTF-8"};
inline constexpr Charset utf16le{"UTF-16LE"};
inline constexpr Charset utf16be{"UTF-16BE"};
inline constexpr Charset cp949{"windows-949-2000"};
inline constexpr Charset windows1252{"ibm-5348_P100-1997"};

}  // namespace charsets

inline constexpr std::size_t detection_sample_bytes = 8192;

// The candidate that the detector ranks highest. None if it has evidence for none of them.
std::optional<Charset> detect_charset(std::string_view bytes, std::span<const Charset> candidates);

class Converter {
 public:
  // Throws if ICU's data lacks the charset.
  explicit Converter(Charset charset);

  // Malformed bytes become U+FFFD. Unless they are the `last`, half a character at their end waits for the
  // rest.
  std::string to_utf8(std::string_view bytes, bool last = true);
  // Empty if the charset lacks the character.
  std::string from_code_point(char32_t code);

 private:
  std::unique_ptr<UConverter, void (*)(UConverter*)> converter_;
};

}  // namespace daeguk::records
