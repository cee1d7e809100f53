# Every game's AI. It uses no threads and no exceptions, so that it also builds as WebAssembly (see wasm/).

# Janggi's network, as a C++ string literal.
set(network "${CMAKE_CURRENT_SOURCE_DIR}/janggi/nnue/network.bin")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${network}")
file(READ "${network}" bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(CONFIGURE OUTPUT janggi_network.inc CONTENT "\"@bytes@\"sv\n" @ONLY)

daeguk_library(engine
  SOURCES registry.cpp review.cpp
          alkkagi/aim.cpp alkkagi/engine.cpp alkkagi/search.cpp
          janggi/engine.cpp janggi/engine_instance.cpp janggi/variant.cpp janggi/mate/solver.cpp
          janggi/nnue/evaluator.cpp janggi/nnue/kernels.cpp janggi/nnue/network.cpp janggi/nnue/psqt.cpp
          janggi/search/move_picker.cpp janggi/search/pruning.cpp janggi/search/root.cpp janggi/search/search.cpp
          janggi/search/tactics.cpp
          omok/engine.cpp omok/heuristic.cpp omok/pattern_board.cpp omok/root.cpp omok/search.cpp omok/shapes.cpp
          omok/tactics.cpp omok/threat_search.cpp
          reverse_chess/engine.cpp reverse_chess/engine_instance.cpp reverse_chess/search.cpp
  USES daeguk_rules)
target_include_directories(daeguk_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(daeguk_engine PRIVATE -Wno-overlength-strings)

add_subdirectory(janggi/smp)
