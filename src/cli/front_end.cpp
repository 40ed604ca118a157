#include "cli/front_end.hpp"

#include "base/json.hpp"
#include "cli/saving.hpp"
#include "cli/text_mode.hpp"

#include <ostream>

namespace catur {

Exit run_front_end(const Launch& launch, App& app, const Context& context, const OpenWindow& open_window) {
    if (launch.command)
        app.launch(*launch.command);
    if (launch.text)
        work_unseen(app, true);
    const std::vector<Notice> faults = app.has_launch_failed() ? app.notices() : std::vector<Notice>();
    if (app.has_launch_failed() && (launch.text || !launch.shows_faults)) {
        print_notices(faults, context.catalogue, context.console);
        return Exit::bad_input;
    }
    const auto no_window = launch.text ? std::nullopt : open_window(app);
    if (no_window)
        context.fail(Phrase::sentences({*no_window, say("window.text-instead")}));
    if (launch.text || no_window)
        run_text_mode(app, context.console, launch.command.has_value());
    else
        print_notices(faults, context.catalogue, context.console);
    app.run(command::CancelChores{});
    if (!app.has_quit() && !app.run(command::Quit{}).is_done())
        rescue_results(app, context);
    app.close();
    const Tally tally = app.learner().tally();
    if (context.json)
        context.console.out << Json()
                                   .flag("finished", tally.finished)
                                   .number("solved", tally.solved)
                                   .number("mistakes", tally.mistakes)
                                   .line();
    return app.has_launch_failed() ? Exit::bad_input : Exit::done;
}

} // namespace catur
