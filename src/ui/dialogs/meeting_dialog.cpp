#include "ui/dialogs/meeting_dialog.hpp"

#include "app/profiles/class_list.hpp"
#include "app/teach/presentation_place.hpp"
#include "base/lists.hpp"
#include "ui/dialogs/class_dialogs.hpp"
#include "ui/toolkit/name_tile.hpp"

#include <array>

namespace catur {
namespace {

class MeetingDialog : public Dialog {
public:
    bool draw(Gui& gui) override {
        const auto* place = gui.app().place<PresentationPlace>();
        if (place == nullptr)
            return false;
        const ClassAnswers* answers = place->answers();
        Rect inner = card(gui, say("meeting.title"), gui.px(1000), height_ + gui.px(60));
        Rect row = inner.cut_bottom(gui.px(48), gui.px(10));
        const float was = height_;
        gui.page("dialog", inner.inset(-gui.px(6), 0), [&](Rect page) {
            Rect rest = page.inset(gui.px(6), 0);
            rest.cut_right(gui.px(10));
            rest.cut_top(gui.px(6));
            classes(gui, rest, answers);
            if (answers != nullptr)
                teams(gui, rest, answers->meeting());
            if (answers != nullptr && !answers->names().empty())
                names(gui, rest, *answers);
            return height_ = rest.y - page.y;
        });
        if (height_ != was)
            gui.unsettle();
        const bool closes = button(gui, "confirm", row.cut_right(std::min(gui.px(190), row.width / 2), gui.px(10)),
                                   say("meeting.done"), Look::primary);
        if (answers != nullptr &&
            button(gui, "dismiss-class", row.cut_right(std::min(gui.px(260), row.width)), say("meeting.dismiss"))) {
            gui.ask(command::DismissClass{});
            return false;
        }
        return !closes && !has_called_ && !gui.take(Key::escape) && !gui.take(Key::enter);
    }

private:
    enum class Touch : std::uint8_t { away, call, team };

    static void classes(Gui& gui, Rect& rest, const ClassAnswers* answers) {
        if (answers == nullptr)
            prose(gui, rest, say(known_classes(gui.app()).empty() ? "meeting.no-list" : "meeting.about"), {18},
                  gui.colours().ink);
        std::vector<Tool> tools;
        const auto offer = [&](const std::string& name, Phrase words,
                               const std::optional<std::string>& school_class) {
            const bool is_here = answers != nullptr && answers->meeting().school_class() == school_class;
            tools.push_back(asking(name, std::move(words), command::MeetClass{school_class},
                                   is_here ? Look::chosen : Look::plain));
        };
        for (const std::string& each : known_classes(gui.app()))
            offer("class-" + std::to_string(tools.size() + 1), class_title(each), each);
        offer("no-names", say("meeting.no-names"), std::nullopt);
        tool_buttons(gui, rest, tools, 40);
    }

    void teams(Gui& gui, Rect& rest, const Meeting& meeting) {
        std::vector<Tool> tools;
        for (const int count : {0, 2, 3, 4}) {
            const bool is_so = count == count_of(meeting.scores());
            tools.push_back({"teams-" + std::to_string(count),
                             count == 0 ? say("meeting.no-teams") : say("meeting.teams").with("count", count),
                             [count, is_so](Gui& in) {
                                 if (!is_so)
                                     in.ask(command::FormTeams{count});
                             },
                             is_so ? Look::chosen : Look::plain});
        }
        for (int team = 0; team < count_of(meeting.scores()); ++team)
            if (meeting.scores()[team] > 0)
                tools.push_back(asking("less-" + std::to_string(team + 1),
                                       say("meeting.less").with("team", team_title(team)),
                                       command::AwardPoints{team, -1}));
        tool_buttons(gui, rest, tools, 40);
        if (touch_ == Touch::team && meeting.scores().empty())
            touch_ = Touch::away;
    }

    void names(Gui& gui, Rect& rest, const ClassAnswers& answers) {
        const Meeting& meeting = answers.meeting();
        std::vector<Phrase> modes{say("meeting.touch.away"), say("meeting.touch.call")};
        if (!meeting.scores().empty())
            modes.push_back(say("meeting.touch.team"));
        const Phrase label =
            say("meeting.touch").with("present", meeting.present()).with("total", count_of(meeting.seats()));
        if (const auto mode = labelled_options(gui, "touch", rest, label, modes, static_cast<std::size_t>(touch_)))
            touch_ = static_cast<Touch>(*mode);
        const Grid grid = Grid::fitting(rest, gui.px(meeting.scores().empty() ? 112 : 140), gui.px(42), gui.px(6));
        for (int at = 0; at < count_of(meeting.seats()); ++at) {
            const Meeting::Seat& seat = meeting.seats()[at];
            NameTile tile{"seat-" + std::to_string(at + 1), answers.names()[at], {}, seat.is_away};
            if (!meeting.scores().empty()) {
                tile.colour = team_colour(seat.team);
                tile.words = say("play.listed").with("first", tile.words).with("second", team_title(seat.team));
            }
            if (!name_tile(gui, grid.cell(at), tile))
                continue;
            has_called_ = touch_ == Touch::call && !seat.is_away;
            if (has_called_)
                gui.ask(command::CallPupil{seat.pupil.id});
            else
                gui.ask(touch_ == Touch::team && !seat.is_away ? Command(command::ChangeTeam{seat.pupil.id})
                                                               : command::ToggleAway{seat.pupil.id});
        }
        rest.cut_top(grid.height_of(count_of(meeting.seats())), gui.px(8));
    }

    Touch touch_ = Touch::away;
    bool has_called_ = false;
    float height_ = 0;
};

} // namespace

void open_meeting(Gui& gui) {
    if (gui.app().is_left_to_pupils())
        return gui.ask(command::AskForPin{});
    if (const std::vector<std::string> classes = known_classes(gui.app());
        classes.size() == 1 && gui.app().place<PresentationPlace>()->answers() == nullptr)
        gui.ask(command::MeetClass{classes.front()});
    gui.open(std::make_shared<MeetingDialog>());
}

Piece team_piece(int team) {
    constexpr std::array<Role, Meeting::most_teams> mascots{Role::rook, Role::knight, Role::bishop, Role::queen};
    return {Color::white, mascots[team]};
}

Phrase team_title(int team) {
    return say("meeting.team." + std::string(name(team_piece(team).role)));
}

} // namespace catur
