include(sample_game/library.cmake)
target_sources(${tests} PRIVATE counting_new/counting_new.cpp)
