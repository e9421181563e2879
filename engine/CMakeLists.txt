include(../cmake/features.cmake)
include(../cmake/glad.cmake)

# Headers that only the engine's own sources read.
find_path(BRAMBLE_EGL_HEADERS EGL/egl.h REQUIRED)
find_path(BRAMBLE_UTF8_HEADERS utf8cpp/utf8.h REQUIRED)

bramble_module(core PUBLIC glm::glm fmt::fmt Threads::Threads)
bramble_module(data USES core)
bramble_module(tiled USES data
  PRIVATE pugixml::pugixml
  PkgConfig::bramble_libdeflate PkgConfig::bramble_libzstd)
bramble_module(content USES tiled PRIVATE PkgConfig::bramble_stb PkgConfig::bramble_libdeflate
  PkgConfig::bramble_freetype2 PkgConfig::bramble_libpcre2-8)

bramble_module(collision USES content)
bramble_module(story USES collision)
bramble_module(sim USES story)
bramble_module(platform USES core PRIVATE glfw ${CMAKE_DL_LIBS})

bramble_module(draw USES content)
bramble_module(gl USES draw PRIVATE bramble_glad)
bramble_module(game USES sim draw)
bramble_module(features USES game)
file(GLOB_RECURSE feature_files CONFIGURE_DEPENDS features/*.cpp)
bramble_list_features(bramble_features found_features ${feature_files})
bramble_module(check USES features audio)
bramble_module(audio USES content PRIVATE PkgConfig::bramble_openal PkgConfig::bramble_sndfile)
bramble_module(host USES features gl audio platform)
bramble_optimise_lightly(bramble_features bramble_host bramble_platform)

add_library(bramble_engine INTERFACE)
add_library(bramble::engine ALIAS bramble_engine)
target_link_libraries(bramble_engine INTERFACE bramble_host)

target_include_directories(bramble_core SYSTEM PRIVATE ${BRAMBLE_UTF8_HEADERS})
target_include_directories(bramble_platform SYSTEM PRIVATE ${BRAMBLE_EGL_HEADERS})
target_compile_definitions(bramble_core PRIVATE BRAMBLE_VERSION="${PROJECT_VERSION}")

find_file(BRAMBLE_GAME_FONT Inter-Medium.otf REQUIRED PATHS /usr/share/fonts
  PATH_SUFFIXES opentype/inter rsms-inter-fonts inter OTF)
file(GLOB builtin_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/builtin/*)
bramble_embed(bramble_content builtin_bytes ${BRAMBLE_GAME_FONT} ${builtin_files})
