#include "ui/dialogs/name_form.hpp"

namespace catur {

void open_name_form(Gui& gui, Phrase title, const Profile& profile, Phrase deed,
                    const std::function<void(Gui&, const std::string& name, const std::string& school_class)>& save,
                    std::vector<FormDialog::Button> more_buttons, std::vector<MenuItem> menu) {
    const auto press = [save](Gui& in, const FormDialog::Fields& fields) {
        const bool has_name = !tidy_name(fields[0].input.text()).empty();
        if (has_name)
            save(in, fields[0].input.text(), fields[1].input.text());
        return has_name;
    };
    more_buttons.insert(more_buttons.begin(), {"confirm", std::move(deed), Look::primary, press});
    open_form(gui, {std::move(title),
                    {},
                    {text_field(say("profile.name"), profile.name, longest_name),
                     text_field(say("profile.class"), profile.school_class, longest_name)},
                    std::move(more_buttons),
                    {},
                    std::move(menu)});
}

} // namespace catur
