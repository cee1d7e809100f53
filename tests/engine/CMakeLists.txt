add_subdirectory(study)
add_subdirectory(training)

daeguk_test(engine
  SOURCES alkkagi_test.cpp deepening_test.cpp janggi_network_test.cpp janggi_search_test.cpp janggi_tactics_test.cpp
          levels_test.cpp omok_test.cpp reverse_chess_search_test.cpp
  USES daeguk_engine)
