#include "engine/check/check.hpp"
#include "editor/cli/findings.hpp"
#include "editor/cli/subcommand.hpp"
#include "engine/content/library.hpp"
#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"
#include "engine/core/terminal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <chrono>

namespace bramble::editor {
namespace {

constexpr std::uint64_t largest_budget_factor = 100'000;

/// One line of a terminal that is written over, and wiped at the end.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (width_ > 0)
            std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
    }

    void show(const ProgressReport& progress) {
        using namespace std::chrono_literals;
        const auto now = std::chrono::steady_clock::now();
        if (now - shown_ < 100ms)
            return;
        shown_ = now;
        const std::string text = fmt::format("{}... {} states", progress.what, progress.count);
        width_ = std::max(width_, text.size());
        fmt::print(stderr, "\r{:<{}}", text, width_);
    }

private:
    std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
    std::size_t width_ = 0;
};

std::uint64_t budget_factor(const Arguments& arguments) {
    const auto given = arguments.find("--budget");
    if (given == arguments.end())
        return 1;
    const std::string& text = given->second;
    std::uint64_t factor = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), factor);
    if (read.ptr != text.data() + text.size() || factor < 1 || factor > largest_budget_factor)
        throw UsageError(
            fmt::format("--budget must be a whole number from 1 to {}, not \"{}\"", largest_budget_factor, text));
    return factor;
}

CheckReport run_check(Library& library, const GameChoice& choice, std::uint64_t factor) {
    ProgressLine line;
    CheckOptions options;
    options.budget *= factor;
    std::optional<ProgressListener> listener;
    if (messages_go_to_terminal())
        listener.emplace([&](const ProgressReport& progress) {
            line.show(progress);
            return true;
        });
    // Reading done round the check proper must not show under names of its own.
    const Phases phases("Reading the files");
    return check_game(library, choice, options);
}

void print_json(const CheckReport& report, const Path& game_file) {
    List findings;
    for (const Finding& finding : report.findings) {
        const std::string id = finding.object == 0 ? "" : std::to_string(finding.object);
        findings.emplace_back(
            Node{{"severity", name_of(finding.severity)},
                 {"kind", name_of(finding.kind)},
                 {"file", make_reference(game_file, finding.file)},
                 {"object", finding.object_name.empty() ? id : finding.object_name},
                 {"id", finding.object},
                 {"message", finding.place.empty() ? finding.message : finding.place + ": " + finding.message}});
    }
    fmt::print("{}\n", format_json(Node{{"findings", std::move(findings)},
                                        {"finishable", name_of(report.finishable)},
                                        {"notes", List(report.notes.begin(), report.notes.end())}}));
}

void print_text(const CheckReport& report) {
    for (const Finding& finding : report.findings)
        fmt::print("{}\n", describe(finding));
    for (const std::string& note : report.notes)
        fmt::print("note: {}\n", note);
    const auto errors = std::ranges::count(report.findings, Severity::Error, &Finding::severity);
    const auto warnings = std::ssize(report.findings) - errors;
    fmt::print("{} error{}, {} warning{}. Finishable: {}.\n", errors, errors == 1 ? "" : "s", warnings,
               warnings == 1 ? "" : "s", name_of(report.finishable));
}

ExitStatus check(const Arguments& arguments) {
    const std::uint64_t factor = budget_factor(arguments);
    Library library;
    const GameChoice choice = choose_game(library, arguments.at("GAME"));
    const CheckReport report = run_check(library, choice, factor);
    if (arguments.contains("--json"))
        print_json(report, choice.game);
    else
        print_text(report);
    if (const auto file = arguments.find("--soft-lock"); file != arguments.end() && report.soft_lock)
        save_recording(*report.soft_lock, file->second);
    if (const auto file = arguments.find("--solve"); file != arguments.end()) {
        if (!report.solution)
            throw Error(file->second, "", "not written, as no way to an ending was found");
        save_recording(*report.solution, file->second);
    }
    return report.has_errors() ? BadInput : Done;
}

} // namespace

Subcommand check_subcommand() {
    return {"check",
            "Find what is wrong with a game or a map, and prove that it can be finished",
            {{"GAME", "A game's folder or game.json, or a map"},
             {"--json", "Print the findings as one JSON object"},
             {"--solve", "Write a recording that plays the game to its ending", "RECORDING"},
             {"--soft-lock", "Write a recording that plays into the soft-lock, if there is one", "RECORDING"},
             {"--budget", "Search up to N times as long before giving up", "N"}},
            check};
}

} // namespace bramble::editor
