find_package(SQLite3 3.37 REQUIRED)

embed_migrations(migrations migrations.inc)
daeguk_library(sqlite SOURCES backup.cpp database_file.cpp sqlite_connection.cpp sqlite_store.cpp wal_gathering.cpp
               USES daeguk_core daeguk_sql SQLite::SQLite3)
target_include_directories(daeguk_sqlite PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
