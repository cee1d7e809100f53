daeguk_library(gateway SOURCES dispatcher.cpp gateway.cpp host_matches.cpp local_router.cpp tournament_service.cpp
                               unattended.cpp
               USES daeguk_accounts daeguk_analysis daeguk_core daeguk_identity daeguk_lobby daeguk_match daeguk_protocol
                    daeguk_rooms daeguk_session daeguk_store)
