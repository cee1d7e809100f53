daeguk_library(analysis SOURCES engine_sessions.cpp search_pool.cpp USES daeguk_core daeguk_engine daeguk_rules Threads::Threads)
