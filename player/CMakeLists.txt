find_package(CLI11 REQUIRED)
add_executable(bramble-player main.cpp)
bramble_configure(bramble-player)
target_link_libraries(bramble-player PRIVATE bramble_host CLI11::CLI11)
