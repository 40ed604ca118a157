#include "cli/paper_command.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/text_mode.hpp"

namespace catur {

Exit run_paper(const PaperRequest& request, App& app, const Context& context) {
    if (lower(request.output).ends_with(".pdf"))
        return context.fail(say("paper.not-pdf"));
    const auto theme = request.theme || app.library().course().find(lower(request.material))
                           ? request.theme
                           : theme_named(request.material);
    if (request.is_plan)
        app.run(command::Export{command::Export::Kind::term_plan});
    else if (theme && facts_of(*theme).kind == ThemeFacts::Kind::other)
        return context.fail(say("problem.personal-theme"));
    else
        app.run(theme ? command::ExportWorksheet{Material::of(*theme)}
                      : command::ExportWorksheet{request.material});
    print_notices(app.notices(), context.catalogue, context.console);
    const std::optional<FileRequest>& paper = app.file_request();
    if (!paper)
        return Exit::bad_input;

    // Nothing is lost by replacing an empty file, or the very same one.
    const auto old = read_file(request.output, paper->bytes.size());
    const bool replaces = request.force || (old && (old->empty() || *old == paper->bytes));
    if (const Phrase fault =
            write_file(request.output, paper->bytes, replaces ? IfThere::replace : IfThere::refuse);
        !fault.empty())
        return context.fail(Phrase::sentences({problem_words({request.output, {0, fault}}),
                                               fault.text() == "file.exists" ? say("usage.force") : Phrase()}));
    context.print(say("file.saved").with("file", request.output));
    return Exit::done;
}

} // namespace catur
