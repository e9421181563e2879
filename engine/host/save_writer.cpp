#include "engine/host/save_writer.hpp"

#include "engine/core/error.hpp"
#include "engine/host/messages.hpp"

namespace bramble {

// The future waits for its thread as it goes.
SaveWriter::~SaveWriter() = default;

void SaveWriter::write(int slot, const SaveSlot& content) {
    const auto write_or_tell = [this, slot, content] {
        try {
            write_save(folder_, slot, content);
        } catch (const Error& error) {
            tell_user(error.what());
            throw;
        }
    };
    if (!is_autosave(slot)) {
        write_or_tell();
        return;
    }
    if (autosave_.valid())
        autosave_.wait();
    autosave_ = std::async(std::launch::async, write_or_tell);
}

std::optional<std::string> SaveWriter::take_failure() {
    try {
        if (autosave_.valid() && autosave_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
            autosave_.get();
    } catch (const Error& error) {
        return error.cause();
    }
    return std::nullopt;
}

} // namespace bramble
