target_link_libraries(${tests} PRIVATE bramble_tools)
