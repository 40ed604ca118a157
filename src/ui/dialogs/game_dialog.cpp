#include "ui/dialogs/game_dialog.hpp"

#include "base/lists.hpp"
#include "language/names.hpp"
#include "ui/dialogs/form_dialog.hpp"

namespace catur {

void open_new_game(Gui& gui, const GameRules& rules, const std::string& fen) {
    enum : std::uint8_t { opponent, level, side, clock, coach };
    static constexpr std::array minutes{0, 5, 10, 15, 30};
    const MatchOptions& last = gui.app().learner().sitting().game_options;
    std::vector<Phrase> levels;
    for (int each = weakest_level; each <= strongest_level; ++each)
        levels.push_back(say("play.level", std::to_string(each)));
    std::vector<Phrase> clocks;
    clocks.reserve(minutes.size());
    for (const int each : minutes)
        clocks.push_back(each == 0 ? say("play.no-clock") : say("play.minutes").with("count", each));
    FormDialog::Fields fields{
        option_field(say("play.opponent"), {say("play.the-computer"), say("play.a-classmate")},
                     last.computer ? 0 : 1),
        option_field(say("play.level.title"), levels, last.level - weakest_level),
        option_field(say("play.your-side"), {side_name(Color::white), side_name(Color::black)}),
        option_field(say("play.clock"), clocks,
                     (std::find(minutes.begin(), minutes.end(), last.clock_minutes) - minutes.begin()) %
                         minutes.size()),
        option_field(say("play.coach"), {say("play.coach.on"), say("play.coach.off"), say("play.coach.brief")},
                     last.has_coach ? (last.only_big_mistakes ? 2 : 0) : 1)};
    fields[level].is_shown =
        fields[side].is_shown = [](const FormDialog::Fields& all) { return all[opponent].chosen == 0; };
    fields[clock].is_shown = [](const FormDialog::Fields& all) { return all[opponent].chosen == 1; };

    const auto start = [name = rules.name, fen](Gui& in, const FormDialog::Fields& all) {
        in.ask(command::StartGame{name, fen, colors[all[side].chosen], all[opponent].chosen == 1,
                                  weakest_level + static_cast<int>(all[level].chosen), all[coach].chosen != 1,
                                  minutes[all[clock].chosen], all[coach].chosen == 2});
        return true;
    };
    const bool replaces = gui.app().learner().sitting().has_unfinished_game;
    const auto note = [replaces](const FormDialog::Fields& all) {
        return Phrase::sentences(
            {all[opponent].chosen == 0 ? say("play.about-level", std::to_string(all[level].chosen + 1)) : Phrase(),
             replaces ? say("play.replaces") : Phrase()});
    };
    open_form(gui, {rules.title,
                    fen.empty() ? rules.words : Phrase(),
                    std::move(fields),
                    {{"confirm", say("course.start"), Look::primary, start}},
                    note});
}

} // namespace catur
