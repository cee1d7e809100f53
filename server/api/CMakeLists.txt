# Nothing here needs a socket, so its tests do not wait for Beast to compile.
daeguk_library(api
  SOURCES address.cpp ai_routes.cpp router.cpp api_json.cpp http.cpp match_routes.cpp ranking_routes.cpp
          record_page.cpp record_routes.cpp static_files.cpp study_json.cpp uploads.cpp
  USES daeguk_analysis daeguk_core daeguk_engine daeguk_identity daeguk_match daeguk_protocol daeguk_records
       daeguk_store Boost::url)
