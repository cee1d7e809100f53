find_package(OpenSSL REQUIRED COMPONENTS Crypto)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

daeguk_library(identity SOURCES nickname.cpp reserved_names.cpp secrets.cpp
               USES daeguk_core daeguk_rules OpenSSL::Crypto PkgConfig::utf8proc)
