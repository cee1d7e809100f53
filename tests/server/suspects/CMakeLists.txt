daeguk_test(suspects SOURCES evidence_test.cpp USES daeguk_suspects)
