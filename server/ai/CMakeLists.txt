daeguk_library(ai
  SOURCES registry.cpp
  USES daeguk_rules Threads::Threads)
