#include "cli/import_command.hpp"

#include "app/files/contents.hpp"
#include "app/library/course.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "exercises/collection_import.hpp"
#include "practice/puzzle_import.hpp"

#include <csignal>
#include <ostream>

namespace catur {
namespace {

// A signal handler can reach nothing but a global.
volatile std::sig_atomic_t is_interrupted = 0;

/// While it lives, Ctrl+C asks for a stop and does not kill.
class Interruption {
public:
    Interruption() : before_(std::signal(SIGINT, [](int) { is_interrupted = 1; })) {}
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption() {
        std::signal(SIGINT, before_);
        is_interrupted = 0;
    }

private:
    void (*before_)(int);
};

std::string bar(float share) {
    constexpr std::size_t width = 40;
    const auto filled = static_cast<std::size_t>(share * width);
    return '[' + std::string(filled, '#') + std::string(width - filled, '.') + "] " +
           std::to_string(static_cast<int>(share * 100)) + "%";
}

template <class Importer>
Exit work_through(Importer& import, const ImportRequest& request, const Context& context) {
    const Interruption interruption;
    std::ostream& error = context.console.error;
    std::string shown;
    const auto show = [&](std::string line) {
        if (context.console.shows_progress && line != shown)
            error << '\r' << std::string(shown.size(), ' ') << '\r' << line << std::flush;
        shown = std::move(line);
    };
    while (!import.is_done() && is_interrupted == 0) {
        for (const Problem& problem : import.advance()) {
            show("");
            context.fail(problem_words({request.file, problem}));
        }
        show(bar(import.share()));
    }
    show("");
    const bool was_cancelled = !import.is_done();
    import.stop();
    if (was_cancelled)
        context.fail(say("import.cancelled"));
    if (!import.fault().empty())
        context.fail(problem_words({request.file, {0, import.fault()}}));

    const PuzzleImport::Counts& counts = import.counts();
    if (context.json)
        context.console.out << Json()
                                   .number("imported", counts.imported)
                                   .number("already_had", counts.already_had)
                                   .number("skipped", counts.skipped)
                                   .line();
    else
        context.print(import_words(counts));
    return was_cancelled || counts.skipped > 0 || !import.fault().empty() ? Exit::bad_input : Exit::done;
}

} // namespace

Exit run_import(const ImportRequest& request, const std::filesystem::path& data_folder, const Context& context) {
    const bool is_usual = request.reading == ImportOptions() || has_ending(request.file, {".zst"});
    if (is_usual && is_for_puzzle_import(request.file)) {
        PuzzleImport import(request.file, data_folder,
                            request.title.empty() ? collection_title(request.file) : request.title);
        return work_through(import, request, context);
    }
    auto text = read_pgn_file(request.file);
    if (!text)
        return context.fail(problem_words({request.file, {0, text.error()}}));
    const auto reading =
        std::make_shared<Import>(collection_title(request.file), std::move(*text), request.reading);
    CollectionImport import(reading, data_folder, request.title);
    const Exit exit = work_through(import, request, context);
    for (const Problem& remark : reading->remarks())
        context.fail(problem_words({request.file, remark}));
    if (reading->exercises() > 0 && reading->demos() > 0)
        context.fail(say("exercises.games-passed").with("count", reading->demos()));
    if (!context.json && reading->exercises() > 0 && import.fault().empty())
        context.print(say("exercises.collection").with("title", import.title()));
    return exit;
}

} // namespace catur
