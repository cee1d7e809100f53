find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

add_subdirectory(settings)
add_subdirectory(commands)
add_subdirectory(gomocup)
add_subdirectory(uci)
add_subdirectory(bot)
add_subdirectory(tools)

set(uses daeguk_accounts daeguk_api daeguk_bot daeguk_cluster daeguk_cluster_postgres daeguk_commands daeguk_core
         daeguk_gateway daeguk_rules daeguk_settings daeguk_sqlite daeguk_study daeguk_study_store daeguk_tools
         daeguk_transport daeguk_web CLI11::CLI11 PkgConfig::prometheus spdlog::spdlog)
add_executable(daeguk log.cpp main.cpp metrics.cpp page.cpp serve.cpp)
target_link_libraries(daeguk PRIVATE ${uses})
target_compile_definitions(daeguk PRIVATE DAEGUK_VERSION="${PROJECT_VERSION}")
daeguk_check_includes(daeguk ${uses})
