add_executable(simulate
  fault_injector.cpp generators.cpp json_view.cpp main.cpp simulator.cpp
  environment/scheduler.cpp environment/sim_bus.cpp environment/sim_cluster_store.cpp environment/sim_disk.cpp
  environment/sim_leases.cpp environment/sim_process.cpp environment/sim_server.cpp environment/sim_servers.cpp
  invariants/counting.cpp invariants/lag_model.cpp invariants/move_checker.cpp invariants/replies.cpp
  invariants/seat_checker.cpp invariants/standings.cpp invariants/study.cpp invariants/tournaments.cpp
  model/db_oracle.cpp model/match_model.cpp model/request.cpp
  workload/sim_client.cpp workload/sim_user.cpp workload/study_workload.cpp workload/tournament_workload.cpp
  workload/workload.cpp)
target_link_libraries(simulate PRIVATE daeguk_audit daeguk_cluster daeguk_gateway daeguk_sqlite daeguk_study_store)
set_target_properties(simulate PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_test(NAME simulation COMMAND simulate --seeds 300)
add_test(NAME cluster_simulation COMMAND simulate --cluster --seeds 300)
