find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq>=14)

embed_migrations(migrations/postgresql postgres_migrations.inc)
daeguk_library(postgres
  SOURCES connect.cpp import.cpp outbox.cpp pipeline.cpp postgres_connection.cpp schema.cpp url.cpp values.cpp
  USES daeguk_core daeguk_sql daeguk_sqlite daeguk_store OpenSSL::SSL PkgConfig::libpq)
target_include_directories(daeguk_postgres PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
