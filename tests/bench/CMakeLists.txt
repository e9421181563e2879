find_package(benchmark REQUIRED)

# Makes the program NAME_bench from NAME_bench.cpp, optimised, with the modules named after it.
function(bramble_benchmark name)
  list(TRANSFORM ARGN PREPEND bramble_)
  add_executable(${name}_bench ${name}_bench.cpp)
  bramble_configure(${name}_bench)
  set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name}_bench PRIVATE ${ARGN} benchmark::benchmark_main bramble_test_support)
endfunction()

bramble_benchmark(check check sample_game)
target_sources(check_bench PRIVATE ../check/large_game.cpp)
bramble_benchmark(editing tools)
bramble_benchmark(playing game gl glad platform)

add_executable(editor_times editor_times.cpp ../app/driver.cpp)
bramble_configure(editor_times)
set_target_properties(editor_times PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(editor_times PRIVATE bramble_app bramble_glad bramble_test_support)
bramble_benchmark(starting_play app)
target_sources(starting_play_bench PRIVATE ../app/driver.cpp)
