find_package(OpenSSL REQUIRED COMPONENTS Crypto)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq>=14)

embed_migrations(migrations/postgresql postgres_migrations.inc)
daeguk_library(postgres
  SOURCES bulletins.cpp import.cpp leases.cpp mail.cpp membership.cpp pipeline.cpp schema.cpp session.cpp
          shared_store.cpp uplink.cpp url.cpp values.cpp
  USES daeguk_core daeguk_sql daeguk_sqlite daeguk_store OpenSSL::Crypto PkgConfig::libpq)
target_include_directories(daeguk_postgres PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
