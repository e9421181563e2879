cmake_minimum_required(VERSION 3.25)
project(moths LANGUAGES CXX)

set(BRAMBLE_URL "" CACHE STRING "Bramble's git URL, to build it from there in place of an installed one")
if(BRAMBLE_URL)
  include(FetchContent)
  FetchContent_Declare(bramble GIT_REPOSITORY ${BRAMBLE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(bramble)
else()
  find_package(bramble 0.1 REQUIRED)
endif()

add_executable(moths main.cpp)
target_link_libraries(moths PRIVATE bramble::engine)
