# Dear ImGui 1.86 to 1.92, as the target bramble_imgui. Only its core is used, none of its back ends, so a header
# and a library are all that must be found. CMAKE_PREFIX_PATH picks another copy than the system's.
find_path(BRAMBLE_IMGUI_HEADERS imgui_internal.h PATH_SUFFIXES imgui REQUIRED)
find_library(BRAMBLE_IMGUI_LIBRARY imgui REQUIRED)
add_library(bramble_imgui UNKNOWN IMPORTED GLOBAL)
set_target_properties(bramble_imgui PROPERTIES
  IMPORTED_LOCATION ${BRAMBLE_IMGUI_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${BRAMBLE_IMGUI_HEADERS}
  INTERFACE_LINK_LIBRARIES PkgConfig::bramble_stb)

foreach(weight Regular SemiBold)
  find_file(BRAMBLE_FONT_${weight} Inter-${weight}.otf REQUIRED PATHS /usr/share/fonts
    PATH_SUFFIXES opentype/inter rsms-inter-fonts inter OTF)
endforeach()
find_file(BRAMBLE_FONT_Icons forkawesome-webfont.ttf REQUIRED PATHS /usr/share/fonts
  PATH_SUFFIXES truetype/fork-awesome fork-awesome forkawesome TTF)
