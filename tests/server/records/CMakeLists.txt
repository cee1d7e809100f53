daeguk_test(records
  SOURCES encoding_test.cpp gib_test.cpp library_test.cpp omok_test.cpp pgn_test.cpp round_trip_test.cpp streaming_test.cpp
  USES daeguk_library daeguk_records)
target_compile_options(records_test PRIVATE -O0)  # They spend their time in the libraries.
