daeguk_test(games SOURCES random_play_test.cpp USES daeguk_engine daeguk_match daeguk_rules)
