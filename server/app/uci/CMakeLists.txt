daeguk_library(uci
  SOURCES board.cpp controller.cpp game_engines.cpp parse.cpp search_thread.cpp session.cpp time_management.cpp
          xboard.cpp xboard_notation.cpp
  USES daeguk_core daeguk_engine daeguk_engine_smp daeguk_rules)
