daeguk_library(core SOURCES quota.cpp refusal.cpp time.cpp USES daeguk_rules)
