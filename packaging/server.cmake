# The install component `server`: the program, its service, its settings and its manual.

include(GNUInstallDirs)

install(TARGETS daeguk RUNTIME COMPONENT server)

# systemd looks in lib/, whatever the system calls its folder of libraries.
install(FILES packaging/systemd/sysusers.conf DESTINATION lib/sysusers.d RENAME daeguk.conf COMPONENT server)
install(FILES packaging/systemd/daeguk.service.in DESTINATION lib/systemd/system RENAME daeguk.service COMPONENT server)
configure_file(packaging/systemd/install.cmake.in packaging/service.cmake @ONLY)
install(SCRIPT "${PROJECT_BINARY_DIR}/packaging/service.cmake" COMPONENT server)

# Laid out as in the repository, so that the links among them hold.
install(FILES README.md TYPE DOC COMPONENT server)
install(DIRECTORY docs TYPE DOC COMPONENT server)
install(DIRECTORY protocol TYPE DOC COMPONENT server FILES_MATCHING PATTERN "*.yaml")
install(FILES docker/nginx.conf DESTINATION "${CMAKE_INSTALL_DOCDIR}/docker" COMPONENT server)
install(FILES packaging/grafana-dashboard.json DESTINATION "${CMAKE_INSTALL_DOCDIR}/packaging" COMPONENT server)
