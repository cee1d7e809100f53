cmake_minimum_required(VERSION 3.22)
project(daeguk VERSION 0.1.0 LANGUAGES CXX)

option(DAEGUK_TESTS "Build the C++ tests" OFF)
option(DAEGUK_WERROR "Treat warnings as errors" OFF)
set(DAEGUK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/targets.cmake)

add_subdirectory(shared-rules)
add_subdirectory(protocol)
add_subdirectory(web)
add_subdirectory(server)

if(DAEGUK_TESTS)
  enable_testing()
  add_subdirectory(training)
  add_subdirectory(tests)
endif()
