daeguk_test(records SOURCES gib_test.cpp pgn_test.cpp round_trip_test.cpp text_test.cpp USES daeguk_records)
