# Defines `Registry bramble::FUNCTION()` in TARGET. It gives the step of each NAME_step.cpp among the files, and the object
# type of each NAME_type.cpp.
function(bramble_list_features target function)
  set(declarations "")
  set(step "")
  set(type "")
  foreach(file IN LISTS ARGN)
    if(file MATCHES "([a-z0-9_]+_(step|type))\\.cpp$")
      string(APPEND ${CMAKE_MATCH_2} "${CMAKE_MATCH_1}(), ")
      string(REPLACE "step" "StepKind" result ${CMAKE_MATCH_2})
      string(REPLACE "type" "ObjectType" result ${result})
      string(APPEND declarations "${result} ${CMAKE_MATCH_1}();\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT ${function}.cpp CONTENT "#include \"engine/story/registry.hpp\"
namespace bramble {
${declarations}Registry ${function}() { return {{${step}}, {${type}}}; }
}\n")
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()
