#include "engine/tiled/codec/xml/xml_values.hpp"

#include "engine/core/error.hpp"
#include "engine/core/text.hpp"
#include "engine/tiled/codec/scalars.hpp"

#include <fmt/core.h>

#include <charconv>

namespace bramble {

void read_csv(std::string_view text, RawCells& cells, Progress& progress) {
    const char* const end = std::to_address(text.end());
    while (!(text = trimmed(text)).empty()) {
        text = {cells.add_run(std::to_address(text.begin()), end, progress), end};
        const std::size_t comma = std::min(text.find(','), text.size());
        const std::string_view word = trimmed(text.substr(0, comma));
        const Value gid = parse_number(word);
        if (!is_gid(gid))
            throw Error(
                fmt::format("the data holds \"{}\" where a tile's number and a comma belong",
                            encode_utf8(decode_utf8(word.substr(0, std::min<std::size_t>(word.find('\n'), 20))))));
        cells.add(static_cast<Gid>(gid.as_int64()));
        text.remove_prefix(std::min(comma + 1, text.size()));
    }
}

Value parse_points(std::string_view text) {
    List points;
    for (const std::string_view pair : split(text, ' ')) {
        if (trimmed(pair).empty())
            continue;
        const std::vector<std::string_view> sides = split(pair, ',');
        Value x = parse_number(sides.front());
        Value y = parse_number(sides.back());
        if (sides.size() != 2 || x.is_null() || y.is_null())
            return {};
        points.emplace_back(Node{{"x", std::move(x)}, {"y", std::move(y)}});
    }
    return points;
}

std::string format_points(const List& points) {
    std::string text;
    for (const Value& point : points) {
        text += text.empty() ? "" : " ";
        append_number(text, point["x"]);
        text += ',';
        append_number(text, point["y"]);
    }
    return text;
}

Value parse_joined(std::string_view text) {
    List numbers;
    for (const std::string_view word : split(text, ',')) {
        numbers.push_back(trimmed(word).empty() ? Value(-1) : parse_number(word));
        if (numbers.back().is_null())
            return {};
    }
    return numbers;
}

std::string format_joined(const List& numbers) {
    std::string text;
    for (const Value& number : numbers) {
        text += &number == numbers.data() ? "" : ",";
        if (number.as_double() != -1)
            append_number(text, number);
    }
    return text;
}

Value parse_packed_wang_id(std::string_view text) {
    std::uint32_t packed = 0;
    const char* const end = std::to_address(text.end());
    if (!text.starts_with("0x") || std::from_chars(text.data() + 2, end, packed, 16).ptr != end)
        return {};
    List colors;
    for (int i = 0; i < 8; ++i)
        colors.emplace_back((packed >> (4 * i)) & 15);
    return colors;
}

std::string format_packed_wang_id(const List& colors) {
    std::uint32_t packed = 0;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const int color = colors[i].as_int();
        if (i >= 8 || color < 0 || color > 15)
            return {};
        packed |= static_cast<std::uint32_t>(color) << (4 * i);
    }
    return fmt::format("0x{:x}", packed);
}

} // namespace bramble
