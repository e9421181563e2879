#pragma once

#include "editor/widgets/controls.hpp"
#include "engine/core/error.hpp"
#include "engine/core/function_ref.hpp"

#include <string>

namespace bramble::editor {

/// Shows what `check` gives or, if it throws Error, why what was typed will not do. Gives whether it will.
inline bool show_check(FunctionRef<std::string()> check) {
    try {
        ui::paragraph(check(), theme::dim);
        return true;
    } catch (const Error& error) {
        ui::paragraph(error.what(), theme::warning);
        return false;
    }
}

} // namespace bramble::editor
