add_dependencies(${tests} bramble-editor bramble-player)
