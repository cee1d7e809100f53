# Nothing here needs a socket, so its tests do not wait for Beast to compile.
daeguk_library(api
  SOURCES address.cpp ai_routes.cpp api_json.cpp background_worker.cpp history_routes.cpp host_routes.cpp http.cpp
          http_play.cpp library_routes.cpp match_routes.cpp picture_routes.cpp play_routes.cpp puzzle_routes.cpp
          ranking_routes.cpp record_file.cpp record_page.cpp record_routes.cpp router.cpp site.cpp static_files.cpp
          study_json.cpp study_routes.cpp tournament_cache.cpp tournament_routes.cpp tournament_view.cpp uploads.cpp
  USES daeguk_analysis daeguk_core daeguk_engine daeguk_gateway daeguk_identity daeguk_library daeguk_match
       daeguk_pictures daeguk_protocol daeguk_records daeguk_rules daeguk_session daeguk_store daeguk_study_store
       daeguk_tournament Boost::headers Boost::url)
