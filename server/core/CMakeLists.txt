daeguk_library(core SOURCES fair_scheduler.cpp quota.cpp refusal.cpp time.cpp timer_queue.cpp usable_cores.cpp
               USES daeguk_rules)
