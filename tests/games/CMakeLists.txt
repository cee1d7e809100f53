daeguk_test(games SOURCES random_play_test.cpp USES daeguk_ai daeguk_match daeguk_rules)
