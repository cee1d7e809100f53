add_subdirectory(training)
add_subdirectory(wasm)

daeguk_test(engine
  SOURCES levels_test.cpp review_test.cpp
          alkkagi/engine_test.cpp omok/engine_test.cpp reverse_chess/search_test.cpp
          janggi/mate/solver_test.cpp janggi/nnue/evaluator_test.cpp janggi/search/search_test.cpp
          janggi/search/tactics_test.cpp
          search/iterative_deepening_test.cpp
  USES daeguk_engine)
