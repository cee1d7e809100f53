add_subdirectory(training)
add_subdirectory(wasm)

daeguk_test(engine
  SOURCES levels_test.cpp puzzles_test.cpp review_test.cpp
          alkkagi/engine_test.cpp omok/engine_test.cpp omok/evaluator_test.cpp reverse_chess/search_test.cpp
          janggi/draws_test.cpp janggi/explain_test.cpp janggi/graded/player_test.cpp
          janggi/mate/solver_test.cpp janggi/nnue/evaluator_test.cpp janggi/search/search_test.cpp
          janggi/search/tactics_test.cpp
          search/iterative_deepening_test.cpp
  USES daeguk_engine daeguk_puzzles)

# These suites need what a machine may lack. Their cases are marked doctest::skip(), which keeps them out of the entry
# above, and each suite has an entry of its own, which ctest reports as skipped if its cases say so.
foreach(suite avx2 real_mates)
  add_test(NAME engine_${suite} COMMAND engine_test --no-skip --test-suite=${suite})
  set_tests_properties(engine_${suite} PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "MESSAGE: skipped: "
                       FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()
