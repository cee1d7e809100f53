add_subdirectory(training)

daeguk_test(engine
  SOURCES alkkagi/engine_test.cpp search/iterative_deepening_test.cpp janggi/nnue/evaluator_test.cpp janggi/search/search_test.cpp janggi/search/tactics_test.cpp
          levels_test.cpp review_test.cpp janggi/mate/solver_test.cpp omok/engine_test.cpp reverse_chess/search_test.cpp
  USES daeguk_engine)
