find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(CPP_JWT_INCLUDE_DIR jwt/jwt.hpp REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

daeguk_library(identity SOURCES nickname.cpp reserved_names.cpp secrets.cpp signatures.cpp
               USES daeguk_core daeguk_rules nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::utf8proc)
target_include_directories(daeguk_identity SYSTEM PRIVATE "${CPP_JWT_INCLUDE_DIR}")
