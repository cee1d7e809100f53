daeguk_test(records SOURCES encoding_test.cpp gib_test.cpp pgn_test.cpp round_trip_test.cpp streaming_test.cpp USES daeguk_records)
