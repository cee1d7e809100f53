find_package(nlohmann_json REQUIRED)

daeguk_library(bot SOURCES bot.cpp bot_match.cpp engine_process.cpp external_engine.cpp server_link.cpp
               USES daeguk_core daeguk_http_client daeguk_rules nlohmann_json::nlohmann_json Threads::Threads)
