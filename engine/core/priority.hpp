#pragma once

namespace bramble {

/// From now on the calling thread, and any that it starts, gets the processor only as far as others leave it idle.
void yield_to_other_threads();

} // namespace bramble
