find_package(tomlplusplus REQUIRED)

daeguk_library(settings SOURCES host_settings.cpp settings.cpp settings_table.cpp
               USES daeguk_accounts daeguk_analysis daeguk_api daeguk_core daeguk_http_client daeguk_identity
                    daeguk_postgres daeguk_protocol daeguk_webhooks tomlplusplus::tomlplusplus)
