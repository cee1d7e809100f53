daeguk_library(uci SOURCES board.cpp parse.cpp session.cpp search_thread.cpp time_management.cpp
               USES daeguk_core daeguk_engine daeguk_engine_smp daeguk_rules)
