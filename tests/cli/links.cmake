add_dependencies(${tests} bramble-editor)
