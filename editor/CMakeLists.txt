find_package(CLI11 REQUIRED)
bramble_module(document USES content PRIVATE PkgConfig::bramble_libdeflate)
bramble_module(commands USES document story)
bramble_module(tools USES commands)
bramble_module(cli USES tiled gl platform PRIVATE CLI11::CLI11)

include(../cmake/imgui.cmake)
bramble_module(widgets USES gl platform PRIVATE bramble_imgui bramble_glad)
bramble_embed(bramble_widgets editor_font_bytes ${BRAMBLE_FONT_Regular} ${BRAMBLE_FONT_SemiBold} ${BRAMBLE_FONT_Icons})

add_executable(bramble-editor main.cpp)
bramble_configure(bramble-editor)
target_link_libraries(bramble-editor PRIVATE bramble_cli)
