#include "engine/core/files/files.hpp"
#include "engine/core/text.hpp"
#include "tests/support/folders.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

namespace bramble {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// By folder, the names of the modules that each links.
using Modules = std::map<std::string, std::vector<std::string>>;

/// Another project's headers, and the only modules that may include them.
struct Confined {
    std::string_view prefix;
    std::set<std::string_view> folders;
};

const Confined confined[] = {
    {"imgui", {"editor/widgets"}},
    {"glad/", {"engine/gl", "editor/widgets"}},
    {"GLFW/", {"engine/platform"}},
    {"EGL/", {"engine/platform"}},
    {"GL/", {}},
    {"AL/", {"engine/audio"}},
    {"CLI/", {"editor/cli", "player"}},
};

Modules parse_modules(std::string_view table) {
    Modules modules;
    for (const std::string_view line : split(trimmed(table), '\n')) {
        const std::vector<std::string_view> words = split(trimmed(line), ' ');
        modules[std::string(words.front())] = {words.begin() + 1, words.end()};
    }
    return modules;
}

/// "engine/sim/world.hpp" is in "engine/sim", and "player/main.cpp" in "player".
std::string module_of(std::string_view file) {
    const std::vector<std::string_view> steps = split(file, '/');
    return steps.size() > 2 ? fmt::format("{}/{}", steps[0], steps[1]) : std::string(steps[0]);
}

void add_with_uses(const Modules& modules, const std::string& folder, std::set<std::string>& allowed) {
    if (modules.contains(folder) && allowed.insert(folder).second)
        for (const std::string& name : modules.at(folder))
            for (const char* const top : {"engine/", "editor/"})
                add_with_uses(modules, top + name, allowed);
}

/// What follows each `#include`, with its quotes or brackets.
std::vector<std::string> includes_in(std::string_view text) {
    std::vector<std::string> found;
    for (std::string_view line : split(text, '\n')) {
        if (line = trimmed(line); !line.starts_with('#'))
            continue;
        if (line = trimmed(line.substr(1)); !line.starts_with("include"))
            continue;
        line = trimmed(line.substr(std::string_view("include").size()));
        if (line.starts_with('"') || line.starts_with('<'))
            found.emplace_back(line.substr(0, line.find_first_of("\">", 1) + 1));
    }
    return found;
}

bool may_include(const std::string& folder, const std::set<std::string>& allowed, std::string_view written) {
    const std::string_view header = written.substr(1, written.size() - 2);
    const auto starts = [&](std::string_view prefix) { return header.starts_with(prefix); };
    if (written.starts_with('"') || std::ranges::any_of(std::array{"engine/", "editor/", "player/", "tests/"}, starts))
        return header.find("..") == std::string_view::npos && allowed.contains(module_of(header));
    return std::ranges::none_of(
        confined, [&](const Confined& library) { return starts(library.prefix) && !library.folders.contains(folder); });
}

class Auditor {
public:
    Auditor(Modules modules, const std::map<std::string, std::string>& files) : modules_(std::move(modules)) {
        for (const auto& [file, text] : files)
            includes_[file] = includes_in(text);
    }

    std::vector<std::string> faults() const {
        std::vector<std::string> found;
        for (const auto& [file, includes] : includes_) {
            const std::string folder = module_of(file);
            std::set<std::string> allowed;
            add_with_uses(modules_, folder, allowed);
            if (allowed.empty()) {
                found.push_back(fmt::format("{} is in no module", file));
                continue;
            }
            std::set<std::string> seen;
            gather(includes, seen);
            for (const std::string& written : seen)
                if (!may_include(folder, allowed, written))
                    found.push_back(fmt::format("{} includes {}", file, written));
        }
        return found;
    }

private:
    /// Follows our own headers, which could otherwise carry a confined one out of its module.
    void gather(const std::vector<std::string>& includes, std::set<std::string>& seen) const {
        for (const std::string& written : includes)
            if (const auto ours = includes_.find(written.substr(1, written.size() - 2));
                seen.insert(written).second && ours != includes_.end())
                gather(ours->second, seen);
    }

    Modules modules_;
    std::map<std::string, std::vector<std::string>> includes_;
};

TEST(Architecture, EveryIncludeStaysWithinWhatItsModuleUses) {
    std::map<std::string, std::string> files;
    for (const char* const top : {"engine", "editor", "player"})
        for (const Path& path : files_below(test::source_path(top)))
            if (path.ends_with("pp"))
                files[relative_path(test::source_path(""), path)] = read_file(path);
    ASSERT_TRUE(files.contains("engine/sim/world.cpp"));
    EXPECT_THAT(Auditor(parse_modules(read_file(BRAMBLE_MODULE_TABLE)), files).faults(), IsEmpty());
}

TEST(Architecture, TheEngineUsesNothingOfTheEditor) {
    const Modules modules = parse_modules(read_file(BRAMBLE_MODULE_TABLE));
    for (const auto& [folder, uses] : modules)
        for (const std::string& name : uses)
            EXPECT_TRUE(folder.starts_with("editor") || modules.contains("engine/" + name)) << folder << ": " << name;
}

std::vector<std::string> faults_with(const std::string& file, const std::string& text) {
    const Modules modules = parse_modules("engine/core\nengine/gl core\nengine/host gl");
    return Auditor(modules, {{file, text}, {"engine/gl/raw.hpp", "#include <glad/gl.h>"}}).faults();
}

TEST(Architecture, TheAuditSeesEachKindOfBreach) {
    EXPECT_THAT(faults_with("engine/host/a.cpp", "#include \"engine/core/b.hpp\"\n#include <map>"), IsEmpty());
    EXPECT_THAT(faults_with("engine/core/a.cpp", "#include \"engine/gl/b.hpp\""), ElementsAre(HasSubstr("gl/b.hpp")));
    EXPECT_THAT(faults_with("engine/core/a.cpp", " # include <engine/gl/b.hpp>"), ElementsAre(HasSubstr("gl/b.hpp")));
    EXPECT_THAT(faults_with("engine/core/a.cpp", "#include \"../gl/b.hpp\""), ElementsAre(HasSubstr("gl/b.hpp")));
    EXPECT_THAT(faults_with("engine/core/a.cpp", "#include <imgui.h>"), ElementsAre(HasSubstr("imgui")));
    EXPECT_THAT(faults_with("engine/host/a.cpp", "#include \"engine/gl/raw.hpp\""), ElementsAre(HasSubstr("glad")));
    EXPECT_THAT(faults_with("engine/new/a.cpp", ""), ElementsAre(HasSubstr("no module")));
}

} // namespace
} // namespace bramble
