# Needs clang. The preset `fuzz` also instruments the libraries; docs/maps.md says how to run it.
add_executable(bramble-fuzz readers.cpp)
bramble_configure(bramble-fuzz)
target_link_libraries(bramble-fuzz PRIVATE bramble_tiled)
target_link_options(bramble-fuzz PRIVATE -fsanitize=fuzzer)
