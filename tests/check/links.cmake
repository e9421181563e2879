include(sample_game/library.cmake)
