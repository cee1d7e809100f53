daeguk_library(study_store
  SOURCES library_rows.cpp library_store.cpp match_index.cpp posting_rows.cpp puzzle_rows.cpp puzzle_store.cpp study_store.cpp
  USES daeguk_core daeguk_identity daeguk_library daeguk_match daeguk_puzzles daeguk_rating daeguk_records daeguk_rules daeguk_sql
       daeguk_store)
