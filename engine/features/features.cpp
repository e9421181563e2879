#include "engine/features/features.hpp"

#include "engine/features/make_rules.hpp"

#include <algorithm>

namespace bramble {

/// The build writes it, from the names of the files.
Registry found_features();

const std::shared_ptr<const Registry>& standard_registry() {
    static const auto registry = [] {
        Registry found = found_features();
        std::ranges::stable_sort(found.steps, {}, [](const StepKind& kind) { return kind.listing.order; });
        std::ranges::stable_sort(found.object_types, {}, &ObjectType::order);
        return std::make_shared<const Registry>(std::move(found));
    }();
    return registry;
}

const StepKinds& standard_steps() {
    static const StepKinds kinds = [] {
        StepKinds all = standard_registry()->steps;
        std::erase_if(all, [](const StepKind& kind) { return kind.is_internal; });
        return all;
    }();
    return kinds;
}

std::span<const ObjectType> object_types() {
    return standard_registry()->object_types;
}

const ObjectType* find_object_type(std::string_view name) {
    return find_object_type(object_types(), name);
}

const PathProperties& path_properties() {
    static const PathProperties known = path_properties(object_types());
    return known;
}

Rules make_rules(Library& library, const Path& game_file, StepKinds more_steps, Motions more_motions,
                 ObjectTypes more_types) {
    Registry registry = *standard_registry();
    registry.steps.insert(registry.steps.begin(), more_steps.begin(), more_steps.end());
    registry.object_types.insert(registry.object_types.begin(), more_types.begin(), more_types.end());
    for (const Motion& motion : more_motions)
        registry.more_motions.push_back(motion.name);
    more_motions.insert(more_motions.begin(), standard_motions().begin(), standard_motions().end());
    return {std::make_shared<GameContent>(library, game_file, std::make_shared<const Registry>(std::move(registry))),
            std::make_shared<const Motions>(std::move(more_motions))};
}

} // namespace bramble
