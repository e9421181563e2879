#include "engine/content/format.hpp"

#include "engine/content/record.hpp"
#include "engine/tiled/file.hpp"

#include <fmt/core.h>

namespace bramble {

void Format::check(const Node& root, const Path& file) const {
    const Value& format = root["format"];
    if (format.is_null())
        throw Error(file, "", fmt::format(R"(it lacks "format": {}, which each of Bramble's files has)", number()));
    if (format.as_double() > number())
        throw Error(file, "format",
                    fmt::format("format {} comes from a newer Bramble; this one reads format {}", format_json(format),
                                number()));
    if (format.as_int() < 1 || format != Value(format.as_int()))
        throw Error(file, "format", fmt::format("must be {}, not {}", number(), in_a_message(format)));
}

Node Format::upgraded(Node root, const Path& file) const {
    check(root, file);
    for (const Migration migrate : migrations.subspan(root["format"].as_int() - 1))
        migrate(root);
    root.set("format", number());
    return root;
}

} // namespace bramble
