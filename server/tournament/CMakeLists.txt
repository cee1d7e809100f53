daeguk_library(tournament SOURCES decide.cpp pairing.cpp round_robin.cpp standings.cpp swiss.cpp tournament.cpp
               USES daeguk_core daeguk_match daeguk_matching daeguk_rules)
