#pragma once

#include "engine/data/value.hpp"

namespace bramble::editor {

/// A three-way merge: changes `other` as `before` was changed into `after`. Where both differ from `before` in ways
/// that do not fit together, `other` stays as it is.
void merge_change(const Node& before, const Node& after, Node& other);

} // namespace bramble::editor
