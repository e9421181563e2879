#include "engine/tiled/codec/raw_cells.hpp"

#include <cmath>
#include <cstring>

namespace bramble {
namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

const char* skip_spaces(const char* text, const char* end) {
    while (text != end && (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t'))
        ++text;
    return text;
}

} // namespace

const char* RawCells::add_run(const char* text, const char* end, Progress& progress) {
    std::array<Gid, 1024> batch;
    std::size_t count = 0;
    const char* counted = text;
    const auto flush = [&] {
        progress.advance(text - std::exchange(counted, text));
        bytes_.append(reinterpret_cast<const char*>(batch.data()), std::exchange(count, 0) * sizeof(Gid));
    };
    for (text = skip_spaces(text, end);;) {
        const char* next = text;
        std::uint64_t gid = 0;
        for (; next != end && is_digit(*next); ++next)
            gid = gid * 10 + (*next - '0');
        const auto digits = next - text;
        if (digits == 0 || digits > 10 || gid > 0xffffffff || (digits > 1 && *text == '0') || next == end ||
            *next != ',')
            break;
        next = skip_spaces(next + 1, end);
        if (next == end || !is_digit(*next))
            break;
        text = next;
        batch[count++] = static_cast<Gid>(gid);
        if (count == batch.size())
            flush();
    }
    flush();
    return text;
}

bool is_gid(const Value& value) {
    const double number = value.as_double(-1);
    return number >= 0 && number <= 0xffffffff && number == std::floor(number);
}

List listed_cells(const Value& raw) {
    const std::string& bytes = raw[kept::raw_cells].as_string();
    List cells;
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(Gid)) {
        Gid gid = 0;
        std::memcpy(&gid, bytes.data() + at, sizeof gid);
        cells.emplace_back(gid);
    }
    return cells;
}

} // namespace bramble
