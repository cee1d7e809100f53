find_package(Boost 1.81 REQUIRED CONFIG)

set(uses daeguk_ai daeguk_core daeguk_hub daeguk_identity daeguk_match daeguk_protocol daeguk_rules daeguk_store
         daeguk_records)

# All that needs no socket, so that its tests do not wait for Beast to compile.
add_library(daeguk_routes STATIC
    address.cpp
    ai_routes.cpp
    api.cpp
    api_json.cpp
    http.cpp
    match_routes.cpp
    ranking_routes.cpp
    record_routes.cpp
    static_files.cpp
    study_json.cpp
    uploads.cpp
)
target_link_libraries(daeguk_routes PUBLIC ${uses})

find_package(OpenSSL 3 REQUIRED)
daeguk_library(net
  SOURCES admin_socket.cpp dialer.cpp event_loop.cpp http_session.cpp http_wire.cpp listener.cpp tls.cpp
          websocket_session.cpp wire.cpp
  USES ${uses} daeguk_routes Boost::headers OpenSSL::SSL Threads::Threads)
# Asio would hand a read the biggest block that it has lately freed, and an idle connection would keep it.
target_compile_definitions(daeguk_net PRIVATE BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC takes a source file that a unit includes for a header, where a file-local type would be a fault.
  target_compile_options(daeguk_net PRIVATE -Wno-subobject-linkage)
endif()
