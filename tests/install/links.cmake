add_dependencies(${tests} bramble-editor)
# The example is compiled as the libraries were, sanitizers included.
string(TOUPPER CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE} type_flags)
target_compile_definitions(${tests} PRIVATE
  BRAMBLE_CMAKE="${CMAKE_COMMAND}" BRAMBLE_GENERATOR="${CMAKE_GENERATOR}" BRAMBLE_COMPILER="${CMAKE_CXX_COMPILER}"
  "BRAMBLE_FLAGS=\"${CMAKE_CXX_FLAGS} ${${type_flags}}\"")
