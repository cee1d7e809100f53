# The work that keeps the explorer and the puzzles up to date with the games played.
daeguk_library(study SOURCES background_miner.cpp match_indexer.cpp
               USES daeguk_core daeguk_protocol daeguk_puzzles daeguk_study_store Threads::Threads)
