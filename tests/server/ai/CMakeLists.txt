daeguk_test(ai
  SOURCES alkkagi_test.cpp deepening_test.cpp fair_queue_test.cpp janggi_network_test.cpp janggi_search_test.cpp
          janggi_tactics_test.cpp levels_test.cpp omok_test.cpp reverse_chess_search_test.cpp uci_time_test.cpp
  USES daeguk_ai daeguk_engines)

# A program of its own, which is all that the ThreadSanitizer build has to compile.
daeguk_test(pool SOURCES pondering_test.cpp pool_test.cpp uci_threads_test.cpp USES daeguk_ai daeguk_engines)
