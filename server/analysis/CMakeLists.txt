daeguk_library(analysis SOURCES minds.cpp pool.cpp USES daeguk_core daeguk_engine daeguk_rules Threads::Threads)
