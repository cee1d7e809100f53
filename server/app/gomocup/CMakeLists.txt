daeguk_library(gomocup SOURCES session.cpp USES daeguk_engine daeguk_rules)
