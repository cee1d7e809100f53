find_package(OpenSSL REQUIRED COMPONENTS Crypto)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq>=14)

embed_migrations(migrations/postgresql postgres_migrations.inc)
daeguk_library(postgres
  SOURCES outbox.cpp import.cpp leases.cpp notify_transport.cpp postgres_bus.cpp pipeline.cpp schema.cpp postgres_connection.cpp
          postgres_store.cpp lease_keeper.cpp url.cpp values.cpp
  USES daeguk_core daeguk_sql daeguk_sqlite daeguk_store OpenSSL::Crypto PkgConfig::libpq)
target_include_directories(daeguk_postgres PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
