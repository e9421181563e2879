find_package(CLI11 REQUIRED)
add_executable(bramble-player main.cpp)
bramble_configure(bramble-player)
bramble_optimise_lightly(bramble-player)
target_link_libraries(bramble-player PRIVATE bramble_host CLI11::CLI11)
# File managers take a position-independent program for a library, and will not start it on a double click.
target_link_options(bramble-player PRIVATE -no-pie)
# An exported game has its libraries beside it.
bramble_bundle(bramble-player player RUN_PATH $ORIGIN/lib
  BUILT_IN fonts-inter libcli11-dev libglm-dev libutfcpp-dev python3-glad)
