add_dependencies(${tests} bramble-editor)
target_link_libraries(${tests} PRIVATE bramble_content)
