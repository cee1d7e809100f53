daeguk_library(ai
  SOURCES pool.cpp registry.cpp
          janggi/engine.cpp janggi/evaluation.cpp janggi/search.cpp
  USES daeguk_rules Threads::Threads)
