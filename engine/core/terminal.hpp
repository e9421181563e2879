#pragma once

namespace bramble {

/// Whether standard error is a terminal, where a line may be written over to show progress.
bool messages_go_to_terminal();

} // namespace bramble
