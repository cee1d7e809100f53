add_executable(table_driver table_driver.cpp)
target_link_libraries(table_driver PRIVATE daeguk_rules)
set_target_properties(table_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
