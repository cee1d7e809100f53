# One target a folder, and the check that a folder includes only what its target links.

# Libraries' headers that belong to one layer, each with the target that must be linked to include it.
set(DAEGUK_GUARDED_HEADERS
    "boost/url=Boost::url" "boost/=Boost::headers" "nlohmann/=nlohmann_json::nlohmann_json" "sqlite3=SQLite::SQLite3"
    "libpq=PkgConfig::libpq")

# The nearest folder above a file that has a CMakeLists.txt. Its target owns the file.
function(daeguk_folder_of file result)
  cmake_path(GET file PARENT_PATH folder)
  while(NOT EXISTS "${folder}/CMakeLists.txt")
    cmake_path(GET folder PARENT_PATH folder)
  endwhile()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# The target that an #include line needs, if it needs one. Folders are added from the bottom layer up, so one that
# has no target yet is a higher layer.
function(daeguk_owner_of line result)
  set(${result} "" PARENT_SCOPE)
  if(line MATCHES "^#include \"(.+\\.hpp)\"")
    daeguk_folder_of("${PROJECT_SOURCE_DIR}/${CMAKE_MATCH_1}" folder)
    get_property(owner GLOBAL PROPERTY "DAEGUK_TARGET ${folder}")
    if(NOT owner)
      set(owner "a higher layer")
    endif()
    set(${result} "${owner}" PARENT_SCOPE)
    return()
  endif()
  foreach(guard IN LISTS DAEGUK_GUARDED_HEADERS)
    string(REPLACE "=" ";" guard "${guard}")
    list(POP_FRONT guard prefix)
    if(line MATCHES "^#include <${prefix}")
      set(${result} "${guard}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# daeguk_check_includes(TARGET USES...) gives this folder to TARGET, which may include only itself and USES.
function(daeguk_check_includes target)
  set_property(GLOBAL PROPERTY "DAEGUK_TARGET ${CMAKE_CURRENT_SOURCE_DIR}" ${target})
  file(GLOB_RECURSE files *.cpp *.hpp)
  foreach(file IN LISTS files)
    daeguk_folder_of("${file}" folder)
    if(NOT folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
      continue()
    endif()
    file(STRINGS "${file}" includes REGEX "^#include ")
    foreach(line IN LISTS includes)
      daeguk_owner_of("${line}" owner)
      if(owner AND NOT owner STREQUAL target AND NOT owner IN_LIST ARGN)
        message(SEND_ERROR "${file}: `${line}` needs ${owner}, which ${target} may not use")
      endif()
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
