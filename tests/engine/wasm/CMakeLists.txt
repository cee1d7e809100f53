# What wasm.test.mjs runs: the module, and the native engine to compare it with.
add_executable(native_games native_games.cpp)
target_link_libraries(native_games PRIVATE daeguk_engine)
set_target_properties(native_games PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
if(TARGET engine_wasm)
  add_dependencies(native_games engine_wasm)
endif()
