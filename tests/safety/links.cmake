target_link_libraries(${tests} PRIVATE bramble_project)
# See failing_disk.cpp.
target_link_options(${tests} PRIVATE LINKER:--wrap=write,--wrap=rename,--wrap=link,--wrap=unlink,--wrap=fsync,--wrap=fdatasync)
