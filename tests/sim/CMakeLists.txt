add_executable(simulate crowd.cpp disk.cpp history.cpp ledger.cpp machine.cpp main.cpp person.cpp recount.cpp referee.cpp
                        repertoire.cpp replies.cpp request.cpp simulation.cpp tab.cpp timeline.cpp)
target_link_libraries(simulate PRIVATE daeguk_audit daeguk_gateway daeguk_sqlite)
# Its files share most of their headers, and one unit compiles in a third of the time.
set_target_properties(simulate PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                                          RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_test(NAME simulation COMMAND simulate --seeds 300)
