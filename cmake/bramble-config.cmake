# What find_package(bramble) reads. It gives the target bramble::engine.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/bramble-targets.cmake)
