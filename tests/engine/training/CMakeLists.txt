daeguk_test(training SOURCES training_test.cpp USES daeguk_training)
