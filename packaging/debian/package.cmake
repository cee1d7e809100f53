# `cpack -G DEB` makes daeguk_VERSION_ARCHITECTURE.deb of the install component `server`.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Daeguk project" CACHE STRING "The maintainer that the .deb names")
string(CONCAT CPACK_PACKAGE_DESCRIPTION
       "People play each other or the AI in a browser, other clients connect over\n"
       "WebSocket, and anyone can query the ranking. The service listens on\n"
       "127.0.0.1:8080 until /etc/daeguk/daeguk.toml says otherwise.")
set(CPACK_STRIP_FILES ON)
# One package with no component in its name. The last of these is not in `cmake --install`.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};daeguk;server;/" "${PROJECT_BINARY_DIR};daeguk;notices;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The libraries are read from the program. It also loads time zones, and postinst makes its user.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "tzdata, systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

configure_file("${CMAKE_CURRENT_LIST_DIR}/copyright.cmake.in" packaging/copyright.cmake @ONLY)
install(SCRIPT "${PROJECT_BINARY_DIR}/packaging/copyright.cmake" COMPONENT notices EXCLUDE_FROM_ALL)

include(CPack)
