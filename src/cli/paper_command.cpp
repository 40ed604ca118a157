#include "cli/paper_command.hpp"

#include "base/text.hpp"

namespace catur {

Exit run_paper(const PaperRequest& request, App& app, const Context& context) {
    if (lower(request.output.file).ends_with(".pdf"))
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
    return save_offered_file(app, request.output, context);
}

} // namespace catur
