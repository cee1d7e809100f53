daeguk_library(accounts SOURCES account_service.cpp admin_commands.cpp
               USES daeguk_core daeguk_identity daeguk_protocol daeguk_session daeguk_store)
