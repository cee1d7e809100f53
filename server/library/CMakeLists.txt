# The game library's index, apart from any database.
daeguk_library(library SOURCES canonical_position.cpp catalogue.cpp explorer.cpp indexed_game.cpp match_record.cpp postings.cpp
               USES daeguk_core daeguk_identity daeguk_match daeguk_records daeguk_rules)
