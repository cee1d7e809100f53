find_package(Threads REQUIRED)

# Janggi's network, as a C++ string literal.
set(network "${CMAKE_CURRENT_SOURCE_DIR}/janggi/nnue/network.bin")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${network}")
file(READ "${network}" bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(CONFIGURE OUTPUT janggi_network.inc CONTENT "\"@bytes@\"sv\n" @ONLY)

daeguk_library(engine
  SOURCES registry.cpp review.cpp
          alkkagi/aim.cpp alkkagi/engine.cpp alkkagi/search.cpp
          janggi/engine.cpp janggi/nnue/evaluator.cpp janggi/nnue/kernels.cpp janggi/nnue/network.cpp janggi/smp/lazy_smp.cpp
          janggi/search/move_picker.cpp janggi/nnue/psqt.cpp janggi/engine_instance.cpp janggi/search/root.cpp janggi/search/search.cpp
          janggi/search/pruning.cpp janggi/mate/solver.cpp janggi/search/tactics.cpp janggi/variant.cpp
          omok/engine.cpp omok/pattern_board.cpp omok/root.cpp omok/search.cpp omok/shapes.cpp omok/tactics.cpp
          omok/threat_search.cpp omok/heuristic.cpp
          reverse_chess/engine.cpp reverse_chess/engine_instance.cpp reverse_chess/search.cpp
  USES daeguk_rules Threads::Threads)
target_include_directories(daeguk_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(daeguk_engine PRIVATE -Wno-overlength-strings)
