find_package(Boost 1.81 REQUIRED CONFIG)

daeguk_library(net
  SOURCES
    address.cpp
    ai_routes.cpp
    api.cpp
    api_json.cpp
    event_loop.cpp
    http.cpp
    http_session.cpp
    listener.cpp
    match_routes.cpp
    ranking_routes.cpp
    static_files.cpp
    websocket_session.cpp
  USES daeguk_ai daeguk_core daeguk_hub daeguk_identity daeguk_match daeguk_protocol daeguk_rules daeguk_store
       Boost::headers Threads::Threads)
