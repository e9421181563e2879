#include "editor/cli/subcommand.hpp"
#include "engine/core/error.hpp"
#include "engine/features/features.hpp"
#include "engine/tiled/xml_extras.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace bramble::editor {
namespace {

/// The endings that say what a file holds; .json and .xml may hold anything.
struct Endings {
    FileKind kind;
    std::string_view noun;
    std::string_view json;
    std::string_view xml;
};

constexpr Endings all_endings[] = {{FileKind::Map, "map", ".tmj", ".tmx"},
                                   {FileKind::Tileset, "tileset", ".tsj", ".tsx"},
                                   {FileKind::Template, "template", ".tj", ".tx"}};

bool suits(const Endings& endings, const Path& path) {
    const std::string ending = extension_of(path);
    return ending == endings.json || ending == endings.xml || ending == ".json" || ending == ".xml";
}

ExitStatus convert(const Arguments& arguments) {
    const Path& in = arguments.at("IN");
    const Path& out = arguments.at("OUT");
    if (std::ranges::none_of(all_endings, [&](const Endings& endings) { return suits(endings, out); }))
        throw UsageError(fmt::format("{}: OUT must end in .tmj, .tsj, .tj or .json for JSON, "
                                     "or in .tmx, .tsx, .tx or .xml for XML",
                                     out));
    // Never freed: the program is about to end, and a large map takes a tenth of the time to take apart.
    static auto* const kept = new File;
    File& file = *kept = load_tiled_file(in);
    const Endings& endings = *std::ranges::find(all_endings, file.kind, &Endings::kind);
    if (!suits(endings, out))
        throw Error(in, "",
                    fmt::format("is a {}, so OUT must end in {} or {}", endings.noun, endings.json, endings.xml));
    move_file(file, out, path_properties());
    save_file(file);
    if (syntax_for(out) == Syntax::Json && has_xml_extras(file))
        fmt::print(stderr, "warning: {}: JSON has no place for its comments and unknown XML, so {} lacks them\n", in,
                   out);
    return Done;
}

} // namespace

Subcommand convert_subcommand() {
    return {"convert",
            "Write a map, tileset or template as JSON or XML",
            {{"IN", "The file to read"},
             {"OUT", "The file to write. Its ending picks the format: .tmj, .tsj, .tj, .json, .tmx, .tsx, .tx, .xml"}},
            convert};
}

} // namespace bramble::editor
