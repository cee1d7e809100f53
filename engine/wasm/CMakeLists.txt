# `cmake --build build --target engine_wasm` makes build/engine.wasm: the rules and every game's AI.
include(../../shared-rules/wasm/module.cmake)

set(module "${PROJECT_BINARY_DIR}/engine.wasm")
get_target_property(generated daeguk_engine BINARY_DIR)
# A search keeps its stack entries, accumulators and histories on the stack, of which the linker's default is 64 KiB.
# With the stack first in memory, an overflow traps and does not overwrite the data.
daeguk_wasm_module("${module}" LIBRARIES daeguk_engine SOURCES "${CMAKE_CURRENT_SOURCE_DIR}/exports.cpp"
                   OPTIONS -O2 "-I${generated}" -Wl,-z,stack-size=1048576,--stack-first)
add_custom_target(engine_wasm DEPENDS "${module}")
daeguk_check_includes(engine_wasm daeguk_engine daeguk_rules)
