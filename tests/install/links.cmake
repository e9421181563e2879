add_dependencies(${tests} bramble-editor)
# The example is compiled as the libraries were, sanitizers included.
string(TOUPPER CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE} type_flags)
set_property(SOURCE install/install_test.cpp PROPERTY COMPILE_DEFINITIONS
  BRAMBLE_CMAKE="${CMAKE_COMMAND}" BRAMBLE_GENERATOR="${CMAKE_GENERATOR}" BRAMBLE_COMPILER="${CMAKE_CXX_COMPILER}"
  "BRAMBLE_FLAGS=\"${CMAKE_CXX_FLAGS} ${${type_flags}}\"")
