# What `daeguk admin suspects` looks for. No running server uses it.
daeguk_library(suspects SOURCES engine_agreement.cpp evidence.cpp scan.cpp win_rows.cpp
               USES daeguk_analysis daeguk_core daeguk_engine daeguk_identity daeguk_match daeguk_sql)
