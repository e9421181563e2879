find_package(benchmark REQUIRED)

# The tests' own libraries are not optimised, and the linker would give their copies of inline functions to everyone.
add_library(bramble_bench_support STATIC
  ../app/driver.cpp ../check/large_game.cpp ../sample_game/sample_game.cpp ../support/folders.cpp)
bramble_configure(bramble_bench_support)
set_source_files_properties(../support/folders.cpp PROPERTIES COMPILE_DEFINITIONS "${folder_definitions}")
target_link_libraries(bramble_bench_support PUBLIC bramble_app bramble_glad)

foreach(name check_bench editing_bench editor_times playing_bench)
  add_executable(${name} ${name}.cpp)
  bramble_configure(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE bramble_bench_support benchmark::benchmark_main)
endforeach()
