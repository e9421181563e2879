#pragma once

#include "engine/story/registry.hpp"

// Bramble's own steps and object types, each of which is one file in the folder of its feature. The build finds them:
// `NAME_step.cpp` defines `StepKind NAME_step()`, and `NAME_type.cpp` defines `ObjectType NAME_type()`.
namespace bramble {

/// Those that script files may use, in the order of their listings.
const StepKinds& standard_steps();
std::span<const ObjectType> object_types();
/// Null if `name` is not one of Bramble's types.
const ObjectType* find_object_type(std::string_view name);

const std::shared_ptr<const Registry>& standard_registry();
/// Those of Bramble's own types.
const PathProperties& path_properties();

} // namespace bramble
