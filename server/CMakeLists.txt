find_package(Threads REQUIRED)

add_subdirectory(ai)
add_subdirectory(cli)
