daeguk_test(omok SOURCES ai_test.cpp rules_test.cpp USES daeguk_ai)
