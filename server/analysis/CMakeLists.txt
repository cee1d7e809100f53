daeguk_library(analysis
  SOURCES analysis_service.cpp engine_sessions.cpp game_line.cpp hints.cpp search_limiter.cpp search_pool.cpp
  USES daeguk_core daeguk_engine daeguk_identity daeguk_match daeguk_protocol daeguk_puzzles daeguk_rules daeguk_session
       Threads::Threads)
