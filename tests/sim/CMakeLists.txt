add_executable(simulate
  generators.cpp json_view.cpp main.cpp simulator.cpp
  environment/scheduler.cpp environment/sim_disk.cpp environment/sim_server.cpp
  invariants/counting.cpp invariants/lag_model.cpp invariants/move_checker.cpp invariants/replies.cpp
  invariants/seat_checker.cpp invariants/standings.cpp
  model/db_oracle.cpp model/match_model.cpp model/request.cpp
  workload/sim_client.cpp workload/sim_user.cpp workload/workload.cpp)
target_link_libraries(simulate PRIVATE daeguk_audit daeguk_gateway daeguk_sqlite)
set_target_properties(simulate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_test(NAME simulation COMMAND simulate --seeds 300)
