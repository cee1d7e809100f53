daeguk_library(uci SOURCES board.cpp parse.cpp session.cpp thinking.cpp time_plan.cpp
               USES daeguk_core daeguk_engine daeguk_rules)
