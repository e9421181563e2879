# What `cmake --install` and CPack put down. The programs find the rest from where they are, so `bin`, `lib/bramble`
# and `share/bramble` are fixed, and an installed tree can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bramble)
get_directory_property(engine_targets DIRECTORY engine BUILDSYSTEM_TARGETS)
foreach(target IN LISTS engine_targets)
  string(REPLACE bramble_ "" name ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
endforeach()
install(TARGETS ${engine_targets} EXPORT bramble-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bramble)
install(DIRECTORY engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/bramble
  FILES_MATCHING PATTERN *.hpp PATTERN codec EXCLUDE)
install(EXPORT bramble-targets NAMESPACE bramble:: DESTINATION ${package_folder})
write_basic_package_version_file(bramble-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/bramble-config.cmake cmake/dependencies.cmake ${PROJECT_BINARY_DIR}/bramble-config-version.cmake
  DESTINATION ${package_folder})

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES NOTICES.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(NOT BRAMBLE_PROGRAMS)
  return()
endif()

install(TARGETS bramble-player bramble-editor DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib/bramble DESTINATION lib)
install(DIRECTORY assets/demo assets/starter DESTINATION share/bramble)
install(FILES assets/LICENSE DESTINATION share/bramble)
install(FILES cmake/desktop/bramble-editor.desktop cmake/desktop/bramble-player.desktop DESTINATION share/applications)
install(FILES cmake/desktop/bramble.xml DESTINATION share/mime/packages)
install(FILES assets/builtin/icon.png DESTINATION share/icons/hicolor/64x64/apps RENAME bramble.png)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Bramble authors")
set(CPACK_PACKAGE_DESCRIPTION "An editor for maps, characters and stories, a player, a demo, starter art,
and the engine as a C++ library. Maps are Tiled's.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME bramble-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# The libraries that cmake/bundle.cmake leaves to the system, no older than those that were built against.
execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE glibc ERROR_QUIET)
string(REGEX MATCH "[0-9.]+" glibc "${glibc}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= ${glibc}), libstdc++6 (>= 12), libgl1, libx11-6, libzstd1, zlib1g")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libegl1, libpulse0, libxcursor1, libxi6, libxrandr2")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, tiled")
include(CPack)
