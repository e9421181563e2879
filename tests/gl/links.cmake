target_link_libraries(${tests} PRIVATE bramble_platform)
target_sources(${tests} PRIVATE counting_new/counting_new.cpp)
