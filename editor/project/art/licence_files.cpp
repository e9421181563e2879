#include "editor/project/art/licence_files.hpp"

#include "engine/core/error.hpp"
#include "engine/core/files/files.hpp"
#include "engine/core/files/links.hpp"
#include "engine/core/files/places.hpp"
#include "engine/core/text.hpp"

#include <algorithm>
#include <cctype>

namespace bramble::editor {
namespace {

using Words = std::initializer_list<std::string_view>;

/// LPC's table of all its art is a few megabytes.
constexpr std::uint64_t largest_text_bytes = 16 << 20;
constexpr int most_folders_up = 8;

/// In lower case, with one space before and after each run of letters.
std::string words_of(std::string_view text) {
    std::string words = " ";
    for (const unsigned char letter : lower_case(text)) {
        if (letter >= 0x80 || std::isalpha(letter))
            words += static_cast<char>(letter);
        else if (words.back() != ' ')
            words += ' ';
    }
    return words.back() == ' ' ? words : words + ' ';
}

bool has_any(std::string_view words, Words phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) {
        return words.find(' ' + std::string(phrase) + ' ') != std::string_view::npos;
    });
}

bool is_one_of(std::string_view text, Words choices) {
    return std::ranges::count(choices, text) > 0;
}

bool has_licence_name(const Path& path) {
    return has_any(words_of(name_of(path)),
                   {"license", "licenses", "licence", "licences", "copying", "copyright", "credit", "credits",
                    "attribution", "attributions", "authors", "contributors", "ofl", "cc", "gpl", "lgpl", "oga by"});
}

bool has_private_name(const Path& file) {
    return has_any(words_of(name_of(file)),
                   {"license key", "licence key", "license keys", "licence keys", "licensekey", "licencekey",
                    "credit card", "credits card", "serial", "invoice", "receipt", "password", "passwords"});
}

bool has_text_ending(const Path& file) {
    return is_one_of(extension_of(file), {"", ".txt", ".md", ".csv", ".license", ".gpl", ".lesser", ".mit"});
}

/// LPC's character generator writes one, with a row for each part of the figure.
bool is_credits_table(const Path& file, std::string_view text) {
    const std::string columns = words_of(text.substr(0, text.find('\n')));
    return extension_of(file) == ".csv" && has_any(columns, {"author", "authors"}) &&
           has_any(columns, {"license", "licenses", "licence", "licences"});
}

/// `hero.txt`, `hero-credits.csv` or `hero.png.license`, for `hero.png`.
bool is_named_after(const Path& file, const Path& art) {
    const std::string name = lower_case(stem_of(file));
    const std::string stem = lower_case(stem_of(art));
    return name == stem || (has_licence_name(file) && name.starts_with(stem) &&
                            std::string_view(" ._-").find(name[stem.size()]) != std::string_view::npos);
}

/// Things from anywhere lie side by side in such a folder, so it is no pack.
bool is_catch_all(const Path& folder) {
    return is_inside(folder, real_path(home_folder())) ||
           is_one_of(lower_case(name_of(folder)), {"downloads", "download", "desktop", "documents", "tmp", "temp"});
}

/// Those folders have other names in other languages.
bool may_be_catch_all(const Path& folder) {
    return is_catch_all(folder) || folder_of(folder) == real_path(home_folder());
}

std::string_view doubt_about(const LicenceFile& found, const Path& folder, const Path& art) {
    const std::string words = words_of(found.text);
    if (has_any(words, {"license key", "licence key", "product key", "activation code", "serial number", "order number",
                        "order id", "invoice", "card number", "account number", "your password"}))
        return "It seems to hold something private.";
    if (!really_inside(folder, found.file))
        return "It is a link to a file somewhere else.";
    const bool is_public = is_credits_table(found.file, found.text) ||
                           has_any(words, {"creative commons", "creativecommons", "cc by", "public domain",
                                           "general public license", "gpl", "gplv", "open font license", "mit license",
                                           "permission is hereby granted", "apache license", "oga by"}) ||
                           found.text.find("CC0") != std::string::npos;
    if (!is_public)
        return "It names no public licence.";
    const bool is_arts_own = is_named_after(found.file, art) || found.text.find(name_of(art)) != std::string::npos ||
                             (is_credits_table(found.file, found.text) && extension_of(art) == ".png");
    return may_be_catch_all(folder) && !is_arts_own ? "It may have come with something else in that folder." : "";
}

/// Those of one folder, and of a `credits` or `licenses` in it.
std::vector<LicenceFile> licence_files_in(const Path& folder, const Path& art) {
    std::vector<Path> files = files_in(folder);
    std::erase_if(files, [&](const Path& file) {
        return !has_licence_name(file) && !has_any(words_of(name_of(file)), {"readme", "read me"}) &&
               !is_named_after(file, art);
    });
    for (const Path& inner : folders_in(folder))
        if (is_one_of(lower_case(name_of(inner)), {"credits", "license", "licenses", "licence", "licences"}))
            std::ranges::copy(files_in(inner), std::back_inserter(files));

    std::vector<LicenceFile> found;
    for (const Path& file : files) {
        if (!has_text_ending(file) || has_private_name(file) ||
            stamp_of(file).value_or(FileStamp{}).size > largest_text_bytes)
            continue;
        try {
            LicenceFile one{file, read_text(file)};
            one.doubt = doubt_about(one, folder, art);
            if (!trimmed(one.text).empty())
                found.push_back(std::move(one));
        } catch (const Error&) {
            continue; // What cannot be shown is not offered.
        }
    }
    // A table does not say which sheet it was made for.
    const auto is_loose_table = [&](const LicenceFile& one) {
        return is_credits_table(one.file, one.text) && !is_named_after(one.file, art);
    };
    const auto is_any_table = [](const LicenceFile& one) { return is_credits_table(one.file, one.text); };
    if (std::ranges::count_if(found, is_any_table) > 1)
        for (LicenceFile& one : found)
            if (one.doubt.empty() && is_loose_table(one))
                one.doubt = "There are several such tables. Tick the one that is this art's.";
    return found;
}

std::u32string from_utf16(std::string_view bytes) {
    const std::size_t high = bytes.starts_with("\xff\xfe") ? 1 : 0;
    std::u32string letters;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        const char32_t unit =
            static_cast<unsigned char>(bytes[at + high]) << 8 | static_cast<unsigned char>(bytes[at + 1 - high]);
        // Halves of a pair stand for emoji and the like, which the copy in the game still has.
        letters += unit >= 0xD800 && unit <= 0xDFFF ? U'\uFFFD' : unit;
    }
    return letters;
}

} // namespace

std::vector<LicenceFile> licence_files_near(const Path& art) {
    const Path real = real_path(art);
    std::vector<LicenceFile> found;
    Path folder = folder_of(real);
    for (int up = 0; up <= most_folders_up; ++up, folder = folder_of(folder)) {
        if (up > 0 && is_catch_all(folder))
            break;
        bool is_top = may_be_catch_all(folder);
        for (LicenceFile& one : licence_files_in(folder, real)) {
            is_top = is_top || has_any(words_of(name_of(one.file)), {"license", "licence", "copying", "ofl"});
            found.push_back(std::move(one));
        }
        if (is_top)
            break;
    }
    return found;
}

bool is_licence_file(const Path& file) {
    const std::string name = lower_case(name_of(file));
    const auto starts = [&](std::string_view start) { return name.starts_with(start); };
    if (has_private_name(file))
        return false;
    try {
        if (extension_of(file) == ".csv")
            return has_licence_name(file) && is_credits_table(file, read_text(file));
    } catch (const Error&) {
        return false;
    }
    return is_one_of(extension_of(file), {"", ".txt", ".md"}) &&
           (std::ranges::any_of(Words{"license", "licence", "copying", "credits", "attribution", "ofl"}, starts) ||
            stem_of(name) == "authors");
}

std::string read_text(const Path& file) {
    const std::string bytes = read_file(file);
    std::u32string letters;
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
        letters = from_utf16(bytes);
    } else {
        letters = decode_utf8(bytes);
        // Latin-1 has no character of more than one byte, so what has some is UTF-8 with a slip in it.
        if (std::ranges::all_of(letters, [](char32_t letter) { return letter < 0x80 || letter == U'\uFFFD'; }) &&
            encode_utf8(letters) != bytes) {
            letters.resize(bytes.size());
            std::ranges::transform(bytes, letters.begin(), [](unsigned char byte) { return char32_t{byte}; });
        }
    }
    if (letters.find(U'\0') != std::u32string::npos)
        throw Error(file, "", "it is not text");
    const bool has_line_feeds = letters.find(U'\n') != std::u32string::npos;
    std::erase_if(letters, [&](char32_t letter) { return letter == U'\uFEFF' || (letter == U'\r' && has_line_feeds); });
    std::ranges::replace(letters, U'\r', U'\n');
    return encode_utf8(letters);
}

} // namespace bramble::editor
