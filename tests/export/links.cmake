include(sample_game/library.cmake)
add_dependencies(${tests} bramble-editor)
