daeguk_test(ai
  SOURCES alkkagi_test.cpp fair_queue_test.cpp janggi_search_test.cpp levels_test.cpp pool_test.cpp
  USES daeguk_ai)
