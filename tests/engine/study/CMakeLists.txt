daeguk_test(study SOURCES review_test.cpp solver_test.cpp USES daeguk_engine)
