add_dependencies(${tests} bramble-editor bramble-player)
target_sources(${tests} PRIVATE play/small_game.cpp)
