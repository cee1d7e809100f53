daeguk_test(rules
  SOURCES json_writer_test.cpp result_test.cpp table_test.cpp
          alkkagi/game_test.cpp alkkagi/physics_test.cpp
          janggi/endings_test.cpp janggi/notation_test.cpp janggi/pieces_test.cpp janggi/properties_test.cpp
          janggi/rule_sets_test.cpp janggi/safety_test.cpp
          omok/rules_test.cpp reverse_chess/rules_test.cpp
  USES daeguk_rules)

add_executable(table_driver table_driver.cpp)
target_link_libraries(table_driver PRIVATE daeguk_rules)
set_target_properties(table_driver PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
