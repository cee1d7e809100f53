find_package(EXPAT 2.4 REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

daeguk_library(records
  SOURCES chess.cpp game_parser.cpp json.cpp lines.cpp movetext_parser.cpp movetext_writer.cpp pgn.cpp records.cpp
          tags_and_comments.cpp tokenizer.cpp warnings.cpp
          omok/codec.cpp omok/psq.cpp omok/rif.cpp omok/sgf.cpp omok/sgf_game.cpp reverse_chess/codec.cpp
          janggi/codec.cpp janggi/gib_headers.cpp janggi/move_parser.cpp janggi/replay.cpp janggi/writer.cpp
          text/charset.cpp text/encoding.cpp text/unicode.cpp
  USES daeguk_core daeguk_rules EXPAT::EXPAT ICU::i18n ICU::uc PkgConfig::utf8proc)
