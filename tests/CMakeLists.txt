find_package(doctest REQUIRED)

add_library(daeguk_test_main STATIC support/main.cpp)
target_link_libraries(daeguk_test_main PUBLIC doctest::doctest)
target_include_directories(daeguk_test_main PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(daeguk_test_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           DAEGUK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(games)
add_subdirectory(bench)
add_subdirectory(shared-rules)
add_subdirectory(engine)
add_subdirectory(server)
add_subdirectory(sim)
add_subdirectory(fuzz)
