find_package(tomlplusplus REQUIRED)

daeguk_library(settings SOURCES settings.cpp settings_table.cpp
               USES daeguk_analysis daeguk_api daeguk_core daeguk_postgres daeguk_protocol
                    tomlplusplus::tomlplusplus)
