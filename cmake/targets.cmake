# One target a folder, and the check that a folder includes only what its target links.

# Headers that belong to one layer, each with the target that must be linked directly to include it.
set(DAEGUK_GUARDED_HEADERS
    "shared-rules/=daeguk_rules" "protocol/=daeguk_protocol" "server/([a-z]+)/=daeguk_\\1"
    "boost/=Boost::headers" "nlohmann/=nlohmann_json::nlohmann_json" "sqlite3=SQLite::SQLite3")

function(daeguk_check_includes target)
  file(GLOB_RECURSE files *.cpp *.hpp)
  foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include ")
    foreach(line IN LISTS includes)
      foreach(guard IN LISTS DAEGUK_GUARDED_HEADERS)
        string(REGEX MATCH "^(.*)=(.*)$" _ "${guard}")
        set(owner "${CMAKE_MATCH_2}")
        set(pattern "^#include [\"<]${CMAKE_MATCH_1}.*")
        if(line MATCHES "${pattern}")
          string(REGEX REPLACE "${pattern}" "${owner}" owner "${line}")
          if(NOT owner STREQUAL target AND NOT owner IN_LIST ARGN)
            message(SEND_ERROR "${file}: `${line}` needs ${owner}, which ${target} may not use")
          endif()
        endif()
      endforeach()
    endforeach()
  endforeach()
endfunction()

# daeguk_library(NAME SOURCES files... USES targets...) makes the static library daeguk_NAME of this folder.
function(daeguk_library name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_library(daeguk_${name} STATIC ${ARG_SOURCES})
  target_include_directories(daeguk_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  target_link_libraries(daeguk_${name} PUBLIC ${ARG_USES})
  daeguk_check_includes(daeguk_${name} ${ARG_USES})
endfunction()

# daeguk_test(NAME SOURCES files... USES targets...) makes the doctest program NAME_test and registers it.
function(daeguk_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;USES" ${ARGN})
  add_executable(${name}_test ${ARG_SOURCES})
  target_link_libraries(${name}_test PRIVATE daeguk_test_main ${ARG_USES})
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
  add_test(NAME ${name} COMMAND ${name}_test)
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)  # A test that hangs fails.
endfunction()
