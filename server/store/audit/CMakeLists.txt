daeguk_library(audit SOURCES audit.cpp audit_match.cpp audit_ranking.cpp audit_tournaments.cpp
               USES daeguk_core daeguk_match daeguk_sql daeguk_sqlite daeguk_store)
