#include "engine/tiled/file.hpp"

#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"
#include "engine/tiled/codec/cells.hpp"
#include "engine/tiled/codec/json/json.hpp"
#include "engine/tiled/codec/validate.hpp"
#include "engine/tiled/codec/xml/xml.hpp"

namespace bramble {
namespace {

/// The codecs know the place and the cause of a fault, but not the file.
template <class Action>
auto naming_file(const Path& path, const Action& action) {
    try {
        return action();
    } catch (const Error& error) {
        throw Error(error.file().empty() ? path : error.file(), error.place(), error.cause());
    }
}

bool is_xml(const Path& path, FileKind kind) {
    return kind != FileKind::Data && syntax_for(path) == Syntax::Xml;
}

Node read_root(std::string_view text, const Path& path, FileKind kind) {
    if (text.starts_with("\xef\xbb\xbf"))
        text.remove_prefix(3);
    if (is_xml(path, kind))
        return read_xml(text);
    return read_json(text, kind == FileKind::Map);
}

File checked_file(Node root, const Path& path, FileKind kind, Progress& progress) {
    progress.advance();
    if (kind != FileKind::Data)
        validate(root, kind);
    progress.advance();
    if (kind == FileKind::Map)
        unpack_cells(root);
    return {absolute_path(path), kind, std::move(root)};
}

/// Frees the text before the cells are unpacked.
Node load_root(const Path& path, FileKind kind, Progress& progress) {
    const std::string text = read_file(path);
    progress.advance();
    return read_root(text, path, kind);
}

/// Has `read` count its steps: reading the file, parsing it, checking it and unpacking its cells.
File reading(const Path& path, FunctionRef<File(Progress&)> read) {
    const std::string what = "Reading " + name_of(path);
    Progress progress(what, 4);
    return naming_file(path, [&] { return read(progress); });
}

void write_text(const File& file, const ByteSink& sink) {
    naming_file(file.path, [&] {
        if (file.kind == FileKind::Map)
            refuse_oversize(file.root);
        Output out(sink);
        if (is_xml(file.path, file.kind))
            write_xml(file, out);
        else
            write_json(file, out);
        out.finish();
    });
}

} // namespace

Syntax syntax_for(const Path& path) {
    const std::string ending = extension_of(path);
    return ending == ".tmx" || ending == ".tsx" || ending == ".tx" || ending == ".xml" ? Syntax::Xml : Syntax::Json;
}

File parse_file(std::string_view text, const Path& path, FileKind kind) {
    return reading(path, [&](Progress& progress) {
        progress.advance();
        return checked_file(read_root(text, path, kind), path, kind, progress);
    });
}

File load_file(const Path& path, FileKind kind) {
    return reading(
        path, [&](Progress& progress) { return checked_file(load_root(path, kind, progress), path, kind, progress); });
}

File load_tiled_file(const Path& path) {
    return reading(path, [&](Progress& progress) {
        Node root = load_root(path, FileKind::Map, progress);
        const std::string ending = extension_of(path);
        FileKind kind = kind_of_root(root);
        if (kind == FileKind::Data || ending == ".tmj" || ending == ".tmx")
            kind = FileKind::Map;
        return checked_file(std::move(root), path, kind, progress);
    });
}

std::string format_file(const File& file) {
    std::string text;
    write_text(file, [&](std::string_view piece) { text += piece; });
    return text;
}

void save_file(const File& file) {
    const std::string what = "Saving " + name_of(file.path);
    Progress progress(what, 1);
    write_file(file.path, [&](const ByteSink& sink) {
        write_text(file, sink);
        progress.advance();
    });
}

} // namespace bramble
