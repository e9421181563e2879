# The OpenGL 3.3 loader, which the glad package generates offline.
find_program(BRAMBLE_GLAD glad REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
  COMMAND ${BRAMBLE_GLAD} --quiet --api gl:core=3.3 --extensions "" --reproducible --out-path ${glad_folder} c
  VERBATIM)
add_library(bramble_glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(bramble_glad SYSTEM PUBLIC $<BUILD_INTERFACE:${glad_folder}/include>)
target_compile_options(bramble_glad PRIVATE $<$<C_COMPILER_ID:GNU,Clang>:-w>)
