option(DAEGUK_WEB "Build the browser client into the binary" ON)

add_library(daeguk_web STATIC no_files.cpp)
target_include_directories(daeguk_web PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
