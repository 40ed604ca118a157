#include "ui/dialogs/pin_dialogs.hpp"

#include "language/date_words.hpp"
#include "ui/dialogs/keypad_dialog.hpp"

#include <utility>

namespace catur {
namespace {

class UnlockDialog : public KeypadDialog {
    Page page(const Gui& gui) const override {
        const App& app = gui.app();
        if (!app.asks_for_pin())
            return {};
        const auto lapse = app.desk().lock().lapses_on();
        Page asked{say("lock.title"),
                   say(is_forgotten_ ? "lock.forgotten" : "lock.ask").with("count", TeacherLock::days_to_lapse),
                   app.pin_refusal(), TeacherLock::rescue_code_length, !is_forgotten_};
        if (lapse)
            asked.text = say("lock.lapses").with("date", short_date(*lapse));
        else
            asked.other = say(is_forgotten_ ? "lock.no-code" : "lock.forgot");
        return asked;
    }

    bool enter(Gui& gui, const std::string& digits) override {
        gui.ask(command::Unlock{digits});
        return true;
    }

    bool press_other(Gui& gui) override {
        gui.ask(std::exchange(is_forgotten_, true) ? Command(command::LetPinLapse{}) : command::AskForPin{});
        return true;
    }

    void cancel(Gui& gui) override { gui.ask(command::CancelPin{}); }

    bool is_forgotten_ = false;
};

class NewPinDialog : public KeypadDialog {
    Page page(const Gui& gui) const override {
        if (const std::string& code = gui.app().rescue_code(); !code.empty())
            return {say("lock.code.title")
                        .with("code", code.substr(0, 4) + " " + code.substr(4, 4) + " " + code.substr(8)),
                    say("lock.code")};
        return {say("lock.title"), say(first_.empty() ? "lock.new" : "lock.again"), complaint_,
                TeacherLock::longest_pin, true};
    }

    bool enter(Gui& gui, const std::string& digits) override {
        complaint_ = {};
        if (first_.empty() && digits.size() < TeacherLock::shortest_pin)
            complaint_ = say("lock.short");
        else if (first_.empty())
            first_ = digits;
        else if (std::exchange(first_, {}) != digits)
            complaint_ = say("lock.differs");
        else
            gui.ask(command::SetPin{digits});
        return true;
    }

    void cancel(Gui& gui) override { gui.ask(command::CancelPin{}); }

    std::string first_;
    Phrase complaint_;
};

} // namespace

std::shared_ptr<Dialog> pin_dialog() {
    return std::make_shared<UnlockDialog>();
}

void open_new_pin(Gui& gui) {
    gui.open(std::make_shared<NewPinDialog>());
}

} // namespace catur
