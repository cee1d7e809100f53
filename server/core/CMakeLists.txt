daeguk_library(core SOURCES quota.cpp refusal.cpp time.cpp timer_queue.cpp USES daeguk_rules)
