#pragma once

namespace bramble {

/// Where a layer is drawn in play.
enum class LayerRole {
    Below,
    /// Its tiles or tile objects take turns with the actors, by the y of their feet.
    Sorted,
    Above,
    Unseen,
};

} // namespace bramble
