# daeguk_web holds the browser client's files. They are also left in BUILD/web/site, for `serve --web-root`.

option(DAEGUK_WEB "Build the browser client into the binary" ON)

if(DAEGUK_WEB)
  find_program(DAEGUK_NODE NAMES node nodejs)
  find_program(DAEGUK_NPM NAMES npm)
  if(NOT DAEGUK_NODE OR NOT DAEGUK_NPM)
    message(FATAL_ERROR "The browser client needs Node.js 18 or later, and npm. On Debian 12:\n"
                        "  apt install nodejs npm\n"
                        "Or pass -DDAEGUK_WEB=OFF to build the server without it.")
  endif()

  set(module "${CMAKE_CURRENT_BINARY_DIR}/rules.wasm")
  include(../shared-rules/wasm/module.cmake)
  daeguk_rules_module("${module}")

  set(files "${CMAKE_CURRENT_BINARY_DIR}/files.cpp")
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS src/* workers/* tools/* licenses/*)
  set(engine "${PROJECT_BINARY_DIR}/engine.wasm")  # Of the target engine_wasm.
  add_custom_command(OUTPUT "${files}"
                     COMMAND "${DAEGUK_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/tools/build.mjs" --npm "${DAEGUK_NPM}"
                             --rules "${module}" --engine "${engine}" --site "${CMAKE_CURRENT_BINARY_DIR}/site"
                             --embed "${files}"
                     DEPENDS "${module}" "${engine}" ${inputs} package.json package-lock.json tsconfig.json
                     COMMENT "Bundling the browser client" VERBATIM)
  set_source_files_properties("${files}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

  add_custom_target(npm_package
                    COMMAND "${DAEGUK_NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/tools/pack.mjs" --npm "${DAEGUK_NPM}"
                            --rules "${module}" --version "${PROJECT_VERSION}" --into "${PROJECT_BINARY_DIR}"
                    COMMENT "Packing daeguk-${PROJECT_VERSION}.tgz" VERBATIM)
  # Not on the module's file, which two targets would then both try to make.
  add_dependencies(npm_package daeguk_web)
else()
  set(files no_files.cpp)
endif()

add_library(daeguk_web STATIC "${files}")
daeguk_check_includes(daeguk_web)
if(DAEGUK_WEB)
  add_dependencies(daeguk_web engine_wasm)
endif()
target_include_directories(daeguk_web PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
