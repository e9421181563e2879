# A compiler spends most of its time on headers and templates that a file's neighbours use too. So the files of a module
# are compiled a few at a time, as one unit, and their private names must differ. CMake's own unity builds name files by
# whole paths, with which no two checkouts could share a cache.
set(BRAMBLE_UNIT_SIZE 12 CACHE STRING "The most source files that are compiled together")

# Adds the sources of a folder to a target, with those of the folders below it.
function(bramble_sources target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(BRAMBLE_UNIT_SIZE LESS 2)
    target_sources(${target} PRIVATE ${sources})
    return()
  endif()
  set(lines "")
  foreach(source IN LISTS sources)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    list(APPEND lines "#include \"${source}\"")
  endforeach()
  cmake_path(RELATIVE_PATH CMAKE_CURRENT_SOURCE_DIR BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE parent)
  list(LENGTH lines count)
  math(EXPR units "(${count} + ${BRAMBLE_UNIT_SIZE} - 1) / ${BRAMBLE_UNIT_SIZE}")
  foreach(unit RANGE 1 ${units})
    math(EXPR first "${count} * (${unit} - 1) / ${units}")
    math(EXPR length "${count} * ${unit} / ${units} - ${first}")
    list(SUBLIST lines ${first} ${length} text)
    list(JOIN text "\n" text)
    set(file ${PROJECT_BINARY_DIR}/units/${parent}/${folder}/${unit}.cpp)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text}\n" @ONLY)
    target_sources(${target} PRIVATE ${file})
  endforeach()
endfunction()

set(common_headers <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <set> <span> <stdexcept> <string>
  <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h> <glm/common.hpp> <glm/vec2.hpp>)

# Makes a target that only precompiles the common headers, and those named, for others with the same flags to reuse.
function(bramble_headers target)
  file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
  add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
  bramble_configure(${target})
  target_link_libraries(${target} PRIVATE glm::glm fmt::fmt Threads::Threads)
  target_precompile_headers(${target} PRIVATE ${common_headers} ${ARGN})
endfunction()
