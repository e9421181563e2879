find_package(CLI11 REQUIRED)
bramble_module(document USES content PRIVATE PkgConfig::bramble_libdeflate)
bramble_module(commands USES document story)
bramble_module(tools USES commands)
bramble_module(cli USES tiled gl platform PRIVATE CLI11::CLI11)

add_executable(bramble-editor main.cpp)
bramble_configure(bramble-editor)
target_link_libraries(bramble-editor PRIVATE bramble_cli)
