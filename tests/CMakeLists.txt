find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Test code is compiled without optimisation, which halves its build time; the libraries under test keep theirs.
bramble_headers(bramble_test_headers <gmock/gmock.h> <rapidcheck.h>)
target_compile_options(bramble_test_headers PRIVATE -O0)
target_link_libraries(bramble_test_headers PRIVATE GTest::gtest GTest::gmock rapidcheck)

function(bramble_configure_test target)
  bramble_configure(${target})
  target_compile_options(${target} PRIVATE -O0)
  target_precompile_headers(${target} REUSE_FROM bramble_test_headers)
endfunction()

add_library(bramble_test_support STATIC)
bramble_sources(bramble_test_support support)
bramble_configure_test(bramble_test_support)
target_link_libraries(bramble_test_support PUBLIC bramble_core GTest::gtest GTest::gmock rapidcheck)
set(folder_definitions
  "BRAMBLE_SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BRAMBLE_PROGRAM_FOLDER=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
target_compile_definitions(bramble_test_support PRIVATE ${folder_definitions})

# One program, NAME_tests, for each folder that holds *_test.cpp. It links the module of that name, if there is
# one, and whatever the folder's own links.cmake adds.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_files REPLACE "/.*" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  set(tests ${folder}_tests)
  add_executable(${tests})
  bramble_sources(${tests} ${folder})
  bramble_configure_test(${tests})
  set_target_properties(${tests} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${tests} PRIVATE bramble_test_support $<TARGET_NAME_IF_EXISTS:bramble_${folder}>)
  include(${folder}/links.cmake OPTIONAL)
  gtest_discover_tests(${tests} TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 600)
endforeach()

add_subdirectory(bench)
