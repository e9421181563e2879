target_link_libraries(${tests} PRIVATE nlohmann_json::nlohmann_json)
target_link_libraries(${tests} PRIVATE bramble_features)
