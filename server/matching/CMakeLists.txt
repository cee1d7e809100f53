find_library(LEMON_LIBRARY NAMES liblemon.a lemon REQUIRED)

daeguk_library(matching SOURCES matching.cpp USES ${LEMON_LIBRARY})
# LEMON 1.3 calls members of std::allocator that C++20 removed.
set_target_properties(daeguk_matching PROPERTIES CXX_STANDARD 17)
