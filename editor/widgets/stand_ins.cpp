#include "editor/widgets/stand_ins.hpp"

#include "engine/core/text.hpp"

namespace bramble::editor::ui {
namespace {

// The stand-ins are borrowed from rare scripts, whose own characters then get stand-ins in their turn.
// The private use area would not do: ImGui's fields drop what is typed or pasted from there.
constexpr char32_t first_stand_in = 0xa000;
constexpr char32_t stand_in_count = 0xc00;

bool needs_stand_in(char32_t character) {
    const bool private_use = character >= 0xe000 && character < 0xf900 && !is_icon(character);
    return character == 0 || character >= 0xffff || private_use || character - first_stand_in < stand_in_count;
}

} // namespace

char32_t StandIns::hide(char32_t character) {
    if (!needs_stand_in(character))
        return character;
    if (const auto known = stand_ins_.find(character); known != stand_ins_.end())
        return known->second;
    if (originals_.size() == stand_in_count)
        return U'\ufffd';
    originals_ += character;
    return stand_ins_[character] = first_stand_in + static_cast<char32_t>(originals_.size() - 1);
}

char32_t StandIns::restore(char32_t character) const {
    const char32_t index = character - first_stand_in;
    return index < originals_.size() ? originals_[index] : character;
}

std::string StandIns::hide(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    for (char32_t& character : characters)
        character = hide(character);
    return encode_utf8(characters);
}

std::string StandIns::restore(std::string_view text) const {
    std::u32string characters = decode_utf8(text);
    for (char32_t& character : characters)
        character = restore(character);
    return encode_utf8(characters);
}

} // namespace bramble::editor::ui
