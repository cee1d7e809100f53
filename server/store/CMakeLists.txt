find_package(SQLite3 3.37 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_library(CCTZ_LIBRARY cctz REQUIRED)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq>=14)

# A folder's migrations, as the rows of a C++ array, in the order of their numbers.
function(embed_migrations folder output)
  file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/[0-9][0-9][0-9]_*.sql")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
  set(rows "")
  foreach(migration IN LISTS migrations)
    file(READ "${migration}" sql)
    string(APPEND rows "R\"sql(${sql})sql\",\n")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" CONTENT "@rows@" @ONLY)
endfunction()
embed_migrations(migrations migrations.inc)
embed_migrations(migrations/postgresql postgres_migrations.inc)

daeguk_library(store
  SOURCES audit.cpp audit_match.cpp audit_ranking.cpp backup.cpp
          calendar.cpp connection.cpp database_file.cpp journal_rows.cpp lane.cpp matches.cpp players.cpp ranking.cpp
          ratings.cpp sql_store.cpp sqlite.cpp sqlite_store.cpp standings.cpp
          postgres/bulletins.cpp postgres/import.cpp postgres/leases.cpp postgres/mail.cpp postgres/membership.cpp
          postgres/pipeline.cpp postgres/schema.cpp postgres/session.cpp postgres/shared_store.cpp postgres/uplink.cpp
          postgres/url.cpp postgres/values.cpp
  USES daeguk_core daeguk_identity daeguk_match daeguk_rating daeguk_rules SQLite::SQLite3 PkgConfig::libpq
       OpenSSL::Crypto Threads::Threads ${CCTZ_LIBRARY})
target_include_directories(daeguk_store PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
