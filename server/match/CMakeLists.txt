daeguk_library(match SOURCES clock.cpp counting.cpp decide.cpp lag_quota.cpp match.cpp offers.cpp seating.cpp timeouts.cpp
               USES daeguk_core daeguk_rating daeguk_rules)
