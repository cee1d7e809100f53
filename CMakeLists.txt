cmake_minimum_required(VERSION 3.22)
project(daeguk VERSION 0.2.0 DESCRIPTION "Game server for janggi, omok, alkkagi and reverse chess" LANGUAGES CXX)

option(DAEGUK_SERVER "Build the server; without it, only the rules, which need no library" ${PROJECT_IS_TOP_LEVEL})
option(DAEGUK_INSTALL "Have install rules" ${PROJECT_IS_TOP_LEVEL})
option(DAEGUK_TESTS "Build the C++ tests" OFF)
option(DAEGUK_WERROR "Treat warnings as errors" OFF)
set(DAEGUK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(DAEGUK_TESTS AND NOT DAEGUK_SERVER)
  message(FATAL_ERROR "DAEGUK_TESTS needs DAEGUK_SERVER, which is off")
endif()

# The build type is the whole build's, so a project that includes this one keeps its own.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/targets.cmake)

add_subdirectory(shared-rules)
if(DAEGUK_SERVER)
  add_subdirectory(engine)
  add_subdirectory(web)
  if(DAEGUK_WEB)  # It has found the WebAssembly toolchain.
    add_subdirectory(engine/wasm)
  endif()
  add_subdirectory(server)
endif()

if(DAEGUK_INSTALL)
  include(packaging/rules.cmake)
  if(DAEGUK_SERVER)
    include(packaging/server.cmake)
    include(packaging/debian/package.cmake)
  endif()
endif()

if(DAEGUK_TESTS)
  enable_testing()
  add_subdirectory(engine/training)
  add_subdirectory(tests)
endif()
