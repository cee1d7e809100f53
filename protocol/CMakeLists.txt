find_package(nlohmann_json 3.11 REQUIRED)

daeguk_library(protocol SOURCES ai_requests.cpp envelope.cpp errors.cpp host_requests.cpp parse.cpp resolve_terms.cpp
                                study_requests.cpp write.cpp
               USES daeguk_core daeguk_engine daeguk_identity daeguk_match daeguk_rating daeguk_records daeguk_rules
                    daeguk_tournament nlohmann_json::nlohmann_json)
