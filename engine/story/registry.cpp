#include "engine/story/registry.hpp"

namespace bramble {

PathProperties path_properties(std::span<const ObjectType> types) {
    PathProperties known;
    const auto add = [&](Fields fields) {
        for (const Field& field : fields)
            if (is_file_kind(field.kind))
                known.kinds.emplace(field.key, field.kind);
    };
    add(map_property_fields());
    for (const ObjectType& type : types) {
        known.types.insert(type.name);
        add(type.fields);
    }
    return known;
}

} // namespace bramble
