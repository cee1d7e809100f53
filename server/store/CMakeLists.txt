find_package(SQLite3 3.37 REQUIRED)
find_library(CCTZ_LIBRARY cctz REQUIRED)

# The migrations, as the rows of a C++ array, in the order of their numbers.
file(GLOB migrations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/migrations/[0-9][0-9][0-9]_*.sql")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
set(rows "")
foreach(migration IN LISTS migrations)
  file(READ "${migration}" sql)
  string(APPEND rows "R\"sql(${sql})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT migrations.inc CONTENT "@rows@" @ONLY)

daeguk_library(store
  SOURCES audit.cpp audit_match.cpp audit_ranking.cpp backup.cpp
          calendar.cpp connection.cpp database_file.cpp journal_rows.cpp lane.cpp matches.cpp players.cpp ranking.cpp
          ratings.cpp sql_store.cpp sqlite.cpp sqlite_store.cpp standings.cpp
  USES daeguk_core daeguk_identity daeguk_match daeguk_rating daeguk_rules SQLite::SQLite3
       Threads::Threads ${CCTZ_LIBRARY})
target_include_directories(daeguk_store PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
