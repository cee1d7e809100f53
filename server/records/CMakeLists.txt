find_package(ICU REQUIRED COMPONENTS i18n uc)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

daeguk_library(records
  SOURCES charset.cpp chess.cpp encoding.cpp json.cpp layout.cpp markup.cpp movetext.cpp pgn.cpp records.cpp
          scanner.cpp tokens.cpp unicode.cpp warnings.cpp
          janggi/codec.cpp janggi/gib_values.cpp janggi/replay.cpp janggi/spelling.cpp janggi/writing.cpp
  USES daeguk_core daeguk_rules ICU::i18n ICU::uc PkgConfig::utf8proc)
