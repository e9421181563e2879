target_sources(${tests} PRIVATE commands/workbench.cpp)
