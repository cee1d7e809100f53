pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

daeguk_library(accounts SOURCES account_service.cpp admin_commands.cpp admin_listings.cpp admin_log.cpp
                                void_player.cpp
               USES daeguk_core daeguk_engine daeguk_identity daeguk_match daeguk_protocol daeguk_rating
                    daeguk_session daeguk_store PkgConfig::utf8proc)
