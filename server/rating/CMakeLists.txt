daeguk_library(rating SOURCES glicko.cpp)
