# Installs the headers, the tool, a CMake package and a pkg-config file. Both packages survive a move of the prefix.
include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/glyphmesh)

install(DIRECTORY include/glyphmesh TYPE INCLUDE)
install(FILES LICENSE NOTICE fonts/licenses/Apache-2.0.txt TYPE DOC)
if(TARGET glyphmesh_cli)
    install(TARGETS glyphmesh_cli)
endif()

install(TARGETS glyphmesh glyphmesh_lite EXPORT glyphmesh)
install(EXPORT glyphmesh NAMESPACE glyphmesh:: FILE glyphmesh-targets.cmake DESTINATION ${package_dir})
install(FILES cmake/glyphmesh-config.cmake cmake/compiled.cmake src/glyphmesh.cpp DESTINATION ${package_dir})
install(DIRECTORY src/svg DESTINATION ${package_dir})
write_basic_package_version_file(glyphmesh-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/glyphmesh-config-version.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH include_from_pc ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/glyphmesh.pc.in glyphmesh.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/glyphmesh.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
