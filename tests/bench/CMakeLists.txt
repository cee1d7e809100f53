add_executable(reverse_chess_ideas reverse_chess_ideas.cpp)
target_link_libraries(reverse_chess_ideas PRIVATE daeguk_engine)
set_target_properties(reverse_chess_ideas PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

add_executable(engine_agreement engine_agreement.cpp)
target_link_libraries(engine_agreement PRIVATE daeguk_suspects)
set_target_properties(engine_agreement PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

find_package(nlohmann_json 3.11 REQUIRED)
add_executable(early_endings early_endings.cpp)
target_link_libraries(early_endings PRIVATE daeguk_rules nlohmann_json::nlohmann_json)
set_target_properties(early_endings PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
