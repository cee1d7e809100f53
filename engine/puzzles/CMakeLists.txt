# Apart from the engine's library, since the browser neither mines nor judges.
embed_file(shipped.tsv shipped_puzzles)
daeguk_library(puzzles SOURCES judge.cpp miner.cpp puzzle.cpp USES daeguk_engine daeguk_rules)
target_include_directories(daeguk_puzzles PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(daeguk_puzzles PRIVATE -Wno-overlength-strings)
