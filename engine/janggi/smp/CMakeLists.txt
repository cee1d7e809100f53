# The search on several threads. It is a target apart, so that daeguk_engine needs none.
find_package(Threads REQUIRED)

daeguk_library(engine_smp SOURCES lazy_smp.cpp USES daeguk_engine daeguk_rules Threads::Threads)
