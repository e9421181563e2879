#pragma once

#include "editor/document/journal.hpp"
#include "editor/document/transaction.hpp"
#include "tests/support/folders.hpp"

#include <cstdlib>

namespace bramble::test {

/// A folder for a test's files, with the editor's state in it, so that no test sees another's journals.
class EditorFolder : public ScratchFolder {
public:
    EditorFolder() { setenv("XDG_STATE_HOME", (*this / "state").c_str(), 1); }
};

/// What the next start would find if the editor were killed now.
inline std::vector<editor::LostDocument> after_crash(editor::Workspace& workspace) {
    editor::Journal& journal = workspace.journal();
    journal.wait();
    return is_file(journal.path()) ? editor::replay_journal(read_file(journal.path()), journal.path())
                                   : std::vector<editor::LostDocument>{};
}

/// Sets a member of a document's root, as one step.
inline void set_in_root(editor::Workspace& workspace, const editor::Document& document, std::string_view key,
                        Value value, std::uint64_t merge = 0) {
    editor::Transaction transaction(workspace, std::string(key));
    transaction.set(document.root_ref(), key, std::move(value));
    transaction.commit(merge);
}

} // namespace bramble::test
