#include "app/app.hpp"
#include "base/dispatch.hpp"
#include "base/lists.hpp"

namespace catur {

bool carry_out(App& app, const SettingCommand& command) {
    Settings settings = app.settings();
    const bool is_known = dispatch(
        command,
        [&](const command::SetLanguage& language) {
            settings.language = language.code;
            return contains(language_codes(), language.code);
        },
        [&](command::SetTextZoom zoom) {
            settings.text_zoom = zoom.percent;
            return contains(text_zooms, zoom.percent);
        },
        [&](command::SetAppearance theme) {
            settings.appearance = theme.appearance;
            return true;
        },
        [&](command::SetMuted sound) {
            settings.muted = sound.muted;
            return true;
        },
        [&](command::SetReducedMotion motion) {
            settings.reduced_motion = motion.reduced;
            return true;
        });
    if (!is_known)
        return false;
    if (std::holds_alternative<command::SetLanguage>(command)) {
        app.speak(settings.language);
        remember_language(app.store(), settings.language);
    }
    if (!app.awaits_learner())
        app.learner().change(settings);
    return app.screen() != Screen::welcome || app.show(Screen::course);
}

} // namespace catur
