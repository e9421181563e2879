# Builds files into TARGET. Defines `std::string_view bramble::FUNCTION(std::string_view name)`, which gives a
# file's bytes by its name without folders, or nothing.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(bramble_embed target function)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} "-DFILES=${ARGN}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -w)
  endfunction()
  return()
endif()

file(WRITE ${OUTPUT} "#include <string_view>\nnamespace bramble {\nstd::string_view ${FUNCTION}(std::string_view name) {\n")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  file(SIZE ${path} size)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
  file(APPEND ${OUTPUT} "if (name == \"${name}\") return {\"${bytes}\", ${size}};\n")
endforeach()
file(APPEND ${OUTPUT} "return {};\n}\n}\n")
