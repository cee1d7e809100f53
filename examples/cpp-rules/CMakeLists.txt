# A project of its own that uses Daeguk's rules, either installed or fetched:
#
#   cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
#   cmake -B build -DRULES_URL=GIT_URL -DRULES_TAG=COMMIT
cmake_minimum_required(VERSION 3.22)
project(referee LANGUAGES CXX)

if(RULES_URL)
  include(FetchContent)
  FetchContent_Declare(daeguk GIT_REPOSITORY "${RULES_URL}" GIT_TAG "${RULES_TAG}")
  FetchContent_MakeAvailable(daeguk)
else()
  find_package(daeguk 0.1 REQUIRED)
endif()

add_executable(referee referee.cpp)
target_link_libraries(referee PRIVATE daeguk::rules)
