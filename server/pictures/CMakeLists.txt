find_package(Freetype REQUIRED)
find_package(PNG REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# The pieces are drawn from the same outlines as on the page.
set(games "${PROJECT_SOURCE_DIR}/web/src/games")
file(READ "${games}/janggi/glyphs.json" janggi_glyphs)
file(READ "${games}/reverse-chess/drawings.json" chessmen)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${games}/janggi/glyphs.json"
             "${games}/reverse-chess/drawings.json")
file(CONFIGURE OUTPUT janggi_glyphs.inc CONTENT "R\"json(@janggi_glyphs@)json\"\n" @ONLY)
file(CONFIGURE OUTPUT chessmen.inc CONTENT "R\"json(@chessmen@)json\"\n" @ONLY)

daeguk_library(pictures
  SOURCES alkkagi.cpp board_parts.cpp drawing.cpp janggi.cpp omok.cpp pictures.cpp png.cpp reverse_chess.cpp
  USES daeguk_core daeguk_rules Freetype::Freetype nlohmann_json::nlohmann_json PNG::PNG)
target_include_directories(daeguk_pictures PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
