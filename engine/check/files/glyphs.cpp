#include "engine/check/files/inventory.hpp"
#include "engine/core/text.hpp"

#include <fmt/core.h>

namespace bramble::checker {
namespace {

constexpr std::size_t most_shown = 6;

/// Controls, joiners and the like, which no font needs a picture for.
bool is_unseen(char32_t character) {
    return character <= U' ' || (character >= 0x200B && character <= 0x200F) ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF || character == 0xAD;
}

/// `fill_in` with no story leaves out the names of flags, which are never shown.
void check_text(const Font& font, std::string_view text, FunctionRef<Finding()> where, Findings& findings) {
    std::u32string missing;
    for (const char32_t character : decode_utf8(fill_in(text, {})))
        if (!is_unseen(character) && !font.has(character) && missing.size() <= most_shown && !has(missing, character))
            missing += character;
    if (missing.empty())
        return;
    Finding finding = where();
    finding.kind = FindingKind::MissingGlyph;
    finding.message = "the game's font has no glyph for";
    for (const char32_t character : missing.substr(0, most_shown))
        finding.message += fmt::format("{} {} (U+{:04X})", character == missing.front() ? "" : ",",
                                       encode_utf8({&character, 1}), static_cast<std::uint32_t>(character));
    finding.message += missing.size() > most_shown ? " and more" : "";
    findings.add(std::move(finding));
}

void check_game_text(const Font& font, const Game& game, Findings& findings) {
    const auto check = [&](const std::string& place, std::string_view text) {
        check_text(font, text, [&] { return Finding{.file = game.file, .place = place}; }, findings);
    };
    check("title", game.lone ? "" : game.title);
    check("intro", game.intro.text);
    check("ending", game.ending.text);
    check("credits", game.credits);
    for (const Item& item : game.items)
        check("items, " + item.id, item.name + item.description);
}

void check_map_text(const Font& font, const GameMap& game_map, Findings& findings) {
    check_text(font, game_map.title, [&] { return Finding{.file = game_map.map->file, .place = "name"}; }, findings);
    for (const Entity& entity : game_map.entities) {
        const ScriptRef& script = entity.on(Cause::Confirm) ? entity.on(Cause::Confirm) : entity.on(Cause::Enter);
        if (!script)
            continue;
        const MapObject& object = game_map.object_of(entity);
        check_text(
            font,
            script->subject->speaker + property(object.properties, "dialogue").as_string() +
                property(object.properties, "locked_dialogue").as_string(),
            [&] { return finding_at({}, *game_map.map, object, ""); }, findings);
    }
}

} // namespace

void check_glyphs(Library& library, const Inventory& inventory, Findings& findings) {
    const Game& game = *inventory.game;
    FontRef font;
    try {
        font = game.theme.font.empty() ? default_font(library) : library.get<Font>(game.theme.font);
    } catch (const Error&) {
        return; // Reported with the game's files.
    }
    check_game_text(*font, game, findings);
    for (const GameMapRef& game_map : inventory.all_game_maps())
        check_map_text(*font, *game_map, findings);
    for (const ScriptRef& script : inventory.all_scripts()) {
        for_each_step(script->steps, [&](const Step& step) {
            std::string text = step.arguments["speaker"].as_string() + step.arguments["text"].as_string();
            for (const Branch& option : step.branches)
                text += option.text;
            check_text(
                *font, text, [&] { return Finding{.file = script->file, .place = step.place, .node = step.node}; },
                findings);
        });
    }
}

} // namespace bramble::checker
