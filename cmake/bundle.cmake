# Gathers what must travel with a program into lib/bramble/NAME, each time it is linked: `lib` for the shared libraries
# that a desktop may lack, `licences`, and `systems.txt`, which says where it runs. Installing and exporting copy that.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  # BUILT_IN names the Debian packages whose code or fonts end up inside the program. BESIDE names another bundle that
  # is always installed too, and whose libraries are therefore left out.
  function(bramble_bundle target name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "BESIDE" "BUILT_IN;RUN_PATH")
    foreach(bundle ${name} ${arg_BESIDE})
      list(APPEND arg_RUN_PATH $ORIGIN/../lib/bramble/${bundle}/lib)
    endforeach()
    set_target_properties(${target} PROPERTIES
      INSTALL_RPATH "${arg_RUN_PATH}" BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
    # The older kind of run path also serves the libraries that these libraries need.
    target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/NOTICES.md)
    add_custom_command(TARGET ${target} POST_BUILD
      COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${target}> -DBUNDLE=${PROJECT_BINARY_DIR}/lib/bramble/${name}
              "-DBUILT_IN=${arg_BUILT_IN}" -DPROCESSOR=${CMAKE_SYSTEM_PROCESSOR} -DSOURCE=${PROJECT_SOURCE_DIR}
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
  endfunction()
  return()
endif()

cmake_minimum_required(VERSION 3.25)

# Every desktop has these. Its graphics drivers load most of them too, and may need newer ones than ours.
set(system_libraries
  "ld-linux.*" c m mvec dl rt pthread "stdc\\+\\+" gcc_s z zstd
  "GL.*" EGL OpenGL X11 "X11-xcb" "xcb.*" Xau Xdmcp "wayland-.*")
list(JOIN system_libraries "|" system_libraries)

# Copies the libraries, and lists in `originals` where they came from.
function(copy_libraries originals)
  execute_process(COMMAND ldd ${PROGRAM} OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "[^\t\n]+ => /[^\n]+" lines "${listing}")
  file(MAKE_DIRECTORY ${BUNDLE}/lib)
  foreach(line IN LISTS lines)
    string(REGEX MATCH "^([^ ]+) => (.+) \\(" ignored "${line}")
    set(name ${CMAKE_MATCH_1})
    set(path ${CMAKE_MATCH_2})
    if(NOT name MATCHES "^(lib)?(${system_libraries})\\.so" AND NOT path MATCHES "/lib/bramble/[a-z]+/lib/[^/]+$")
      file(REAL_PATH ${path} path)
      file(COPY_FILE ${path} ${BUNDLE}/lib/${name})
      list(APPEND found ${path})
    endif()
  endforeach()
  set(${originals} ${found} PARENT_SCOPE)
endfunction()

# One file for each source package, with the licences that Debian keeps in one place for all.
function(copy_debian_licences originals)
  # By name alone, because dpkg may know a file under /lib or under /usr/lib.
  list(TRANSFORM originals REPLACE ".*/" "*/")
  execute_process(COMMAND dpkg-query --search ${originals} OUTPUT_VARIABLE owners ERROR_QUIET)
  string(REGEX MATCHALL "[^\n ]+: " packages "${owners}")
  list(TRANSFORM packages REPLACE ": $" "")
  execute_process(COMMAND dpkg-query --show "--showformat=\${Package} \${source:Package} \${source:Version}\n"
    ${packages} ${BUILT_IN} OUTPUT_VARIABLE lines ERROR_QUIET)
  string(REGEX MATCHALL "[^\n]+" lines "${lines}")
  foreach(line IN LISTS lines)
    string(REGEX MATCH "^([^ ]+) ([^ ]+) (.+)$" ignored "${line}")
    set(copyright /usr/share/doc/${CMAKE_MATCH_1}/copyright)
    if(NOT EXISTS ${copyright})
      continue()
    endif()
    file(READ ${copyright} text)
    file(WRITE ${BUNDLE}/licences/${CMAKE_MATCH_2}.txt
      "From the source package ${CMAKE_MATCH_2}, version ${CMAKE_MATCH_3}, unchanged.\n"
      "The licences that it finds in /usr/share/common-licenses are in common-licenses, beside this file.\n\n${text}")
    string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" commons "${text}")
    foreach(common IN LISTS commons)
      if(EXISTS ${common})
        file(COPY ${common} DESTINATION ${BUNDLE}/licences/common-licenses FOLLOW_SYMLINK_CHAIN)
      endif()
    endforeach()
  endforeach()
endfunction()

function(describe_systems originals)
  foreach(file ${PROGRAM} ${originals})
    file(STRINGS ${file} needed REGEX "^GLIBC_2\\.[0-9.]+$" LIMIT_INPUT 200000)
    list(APPEND versions ${needed})
  endforeach()
  list(SORT versions COMPARE NATURAL)
  list(POP_BACK versions newest)
  string(REPLACE "GLIBC_" "" newest "${newest}")
  file(WRITE ${BUNDLE}/systems.txt
    "Linux on ${PROCESSOR} with glibc ${newest} or newer, OpenGL 3.3, and X11 or XWayland")
endfunction()

file(REMOVE_RECURSE ${BUNDLE})
copy_libraries(originals)
file(MAKE_DIRECTORY ${BUNDLE}/licences)
# What follows the licence itself is about Bramble's own assets, and beside a game it would seem to be about the game's.
file(READ ${SOURCE}/LICENSE licence)
string(REGEX REPLACE "\nSOFTWARE\\.\n.*" "\nSOFTWARE.\n" licence "${licence}")
file(WRITE ${BUNDLE}/licences/bramble.txt "${licence}")
file(COPY_FILE ${SOURCE}/NOTICES.md ${BUNDLE}/licences/NOTICES.md)
copy_debian_licences("${originals}")
describe_systems("${originals}")
