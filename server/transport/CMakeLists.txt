find_package(OpenSSL 3 REQUIRED)

daeguk_library(transport
  SOURCES admin_socket.cpp ws_client.cpp event_loop.cpp http_session.cpp http_writer.cpp listener.cpp tls.cpp
          ws_session.cpp buffered_stream.cpp
  USES daeguk_api daeguk_core daeguk_gateway daeguk_session Boost::headers Boost::url OpenSSL::SSL Threads::Threads)
# Asio would hand a read the biggest block that it has lately freed, and an idle connection would keep it.
target_compile_definitions(daeguk_transport PRIVATE BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC takes a source file that a unit includes for a header, where a file-local type would be a fault.
  target_compile_options(daeguk_transport PRIVATE -Wno-subobject-linkage)
endif()
