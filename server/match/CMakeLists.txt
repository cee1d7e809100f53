daeguk_library(match SOURCES clock.cpp decide.cpp match.cpp USES daeguk_core daeguk_rules)
