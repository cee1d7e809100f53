daeguk_library(webhooks SOURCES webhook_sender.cpp
               USES daeguk_api daeguk_core daeguk_http_client daeguk_identity daeguk_store Threads::Threads)
