daeguk_test(training SOURCES janggi_nnue_test.cpp training_test.cpp USES daeguk_training)

add_executable(held_out held_out.cpp)
target_link_libraries(held_out PRIVATE daeguk_training)
set_target_properties(held_out PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
