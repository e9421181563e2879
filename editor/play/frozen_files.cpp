#include "editor/play/frozen_files.hpp"

#include <utility>

namespace bramble::editor {

void FrozenFiles::begin_copy(const Node& from, Node& to) {
    to.id = from.id;
    to.members.reserve(from.members.size());
    for (const auto& [key, value] : from.members) {
        const bool is_list = value.is(Value::Kind::List);
        to.members.push_back({key, is_list ? Value(List{}) : value});
        if (is_list) {
            unfinished_.push_back({&value.as_list(), to.members.back().value.list()});
            unfinished_.back().to->reserve(value.as_list().size());
        }
    }
}

bool FrozenFiles::copy_more(const Workspace& workspace, int most_items) {
    std::map<DocumentId, std::uint64_t> revisions;
    for (const Document* const document : workspace.documents())
        if (document->modified() || !document->stamp)
            revisions[document->id()] = document->revision();
    if (revisions != revisions_) {
        *this = {};
        revisions_ = std::move(revisions);
        for (const auto& [id, revision] : revisions_) {
            const File& file = workspace.find(id)->file();
            files_[file.path] = std::make_shared<File>(File{file.path, file.kind});
            begin_copy(file.root, files_[file.path]->root);
        }
    }
    for (; most_items > 0 && !unfinished_.empty(); --most_items) {
        const auto [from, to] = unfinished_.back();
        if (to->size() == from->size())
            unfinished_.pop_back();
        else if (const Value& item = (*from)[to->size()]; item.is(Value::Kind::Node))
            begin_copy(item.as_node(), *to->emplace_back(Node()).node());
        else
            to->push_back(item);
    }
    return unfinished_.empty();
}

Library FrozenFiles::take_library() {
    revisions_.clear();
    Library library;
    library.set_open_files([files = std::exchange(files_, {})](const Path& path) {
        const auto found = files.find(path);
        return found == files.end() ? nullptr : found->second;
    });
    return library;
}

} // namespace bramble::editor
