# Every game's AI. It uses no threads and no exceptions, so that it also builds as WebAssembly (see wasm/).

# embed_file(FILE NAME) makes NAME.inc, which is the file as a C++ string literal.
function(embed_file file name)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  file(CONFIGURE OUTPUT ${name}.inc CONTENT "\"@bytes@\"sv\n" @ONLY)
endfunction()

embed_file(janggi/nnue/network.bin janggi_nnue)
embed_file(janggi/graded/policy.bin janggi_policy)
embed_file(omok/nnue/network.bin omok_nnue)

daeguk_library(engine
  SOURCES analyser.cpp explanation.cpp registry.cpp review.cpp
          alkkagi/aim.cpp alkkagi/engine.cpp alkkagi/search.cpp
          janggi/analyser.cpp janggi/engine.cpp janggi/engine_instance.cpp janggi/explain.cpp janggi/variant.cpp
          janggi/mate/solver.cpp
          janggi/graded/move_scores.cpp janggi/graded/player.cpp janggi/graded/policy_input.cpp
          janggi/graded/policy_network.cpp
          janggi/nnue/evaluator.cpp janggi/nnue/kernels.cpp janggi/nnue/network.cpp janggi/nnue/psqt.cpp
          janggi/search/move_picker.cpp janggi/search/pruning.cpp janggi/search/root.cpp janggi/search/search.cpp
          janggi/search/tactics.cpp
          omok/analyser.cpp omok/engine.cpp omok/engine_instance.cpp omok/heuristic.cpp omok/pattern_board.cpp
          omok/search.cpp omok/shapes.cpp omok/tactics.cpp omok/threat_search.cpp omok/nnue/evaluator.cpp omok/nnue/network.cpp
          reverse_chess/classical.cpp reverse_chess/engine.cpp reverse_chess/search.cpp
          reverse_chess/master.cpp reverse_chess/selective_search.cpp
  USES daeguk_rules)
target_include_directories(daeguk_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
# A fused multiply and add would round otherwise than the browser does.
target_compile_options(daeguk_engine PRIVATE -Wno-overlength-strings -ffp-contract=off)

add_subdirectory(janggi/smp)
add_subdirectory(puzzles)
