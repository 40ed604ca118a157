#include "cli/front_end.hpp"

#include "base/json.hpp"
#include "cli/text_mode.hpp"

namespace catur {

Exit run_front_end(const Visit& visit, App& app, const Context& context, const OpenWindow& open_window) {
    bool has_opened = true;
    if (!visit.needs_learner)
        has_opened = visit.open(app);
    else if (visit.open)
        app.once_seated([&](App& seated) { has_opened = visit.open(seated); });
    if (!has_opened) {
        print_notice(app, context.console);
        if (!visit.shows_faults || visit.text)
            return Exit::bad_input;
    }
    const auto no_window = visit.text ? std::nullopt : open_window(app);
    if (no_window)
        context.fail(Phrase::sentences({*no_window, say("window.text-instead")}));
    if (visit.text || no_window)
        run_text_mode(app, context.console, visit.open != nullptr);
    app.cancel_chores();
    const Tally tally = app.learner().tally();
    if (context.json)
        context.console.out << Json()
                                   .flag("finished", tally.finished)
                                   .number("solved", tally.solved)
                                   .number("mistakes", tally.mistakes)
                                   .line();
    return has_opened ? Exit::done : Exit::bad_input;
}

} // namespace catur
