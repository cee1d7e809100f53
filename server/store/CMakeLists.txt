find_library(CCTZ_LIBRARY cctz REQUIRED)

# The interfaces, which are all that the server's own layers see of a database.
daeguk_library(store SOURCES calendar.cpp outbox_event.cpp
               USES daeguk_core daeguk_identity daeguk_match daeguk_rating daeguk_tournament ${CCTZ_LIBRARY})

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

add_subdirectory(sql)
add_subdirectory(sqlite)
add_subdirectory(postgres)
add_subdirectory(audit)
add_subdirectory(study)
