#include "cli/saving.hpp"

#include "base/computer.hpp"
#include "base/dates.hpp"
#include "base/files.hpp"
#include "cli/text_mode.hpp"

namespace catur {

Exit save_offered_file(const App& app, const Output& output, const Context& context) {
    print_notices(app.notices(), context.catalogue, context.console);
    const std::optional<FileRequest>& offered = app.file_request();
    const Exit exit = offered ? save_bytes(offered->bytes, output, context) : Exit::bad_input;
    if (exit == Exit::done && offered->on_saved)
        offered->on_saved();
    return exit;
}

Exit save_bytes(const std::string& bytes, const Output& output, const Context& context) {

    // Nothing is lost by replacing an empty file, or the very same one.
    const auto old = read_file(output.file, bytes.size());
    const bool replaces = output.force || (old && (old->empty() || *old == bytes));
    if (const Phrase fault = write_file(output.file, bytes, replaces ? IfThere::replace : IfThere::refuse);
        !fault.empty())
        return context.fail(Phrase::sentences({problem_words({output.file, {0, fault}}),
                                               fault.text() == "file.exists" ? say("usage.force") : Phrase()}));
    context.print(say("file.saved").with("file", output.file));
    return Exit::done;
}

void rescue_results(App& app, const Context& context) {
    app.run(command::Export{command::Export::Kind::all_results});
    std::vector<UsualFolder> folders = usual_folders();
    folders.resize(std::min<std::size_t>(folders.size(), 1));
    std::error_code ignored;
    folders.push_back({"", std::filesystem::temp_directory_path(ignored)});
    const std::string name =
        "catur-" + local_time(unix_time(), "%Y-%m-%d-") + random_id().substr(0, 4) + ".results";
    for (const UsualFolder& folder : folders) {
        if (app.file_request() &&
            write_file(folder.path / name, app.file_request()->bytes, IfThere::refuse).empty()) {
            context.fail(say("store.rescued").with("file", (folder.path / name).string()));
            return;
        }
    }
    context.fail(say("store.not-rescued"));
}

} // namespace catur
