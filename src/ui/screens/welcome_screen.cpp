#include "ui/screens/welcome_screen.hpp"

#include "ui/toolkit/canvas.hpp"
#include "ui/toolkit/widgets.hpp"

namespace catur {
namespace {

void back_rank(Gui& gui, Rect row) {
    constexpr std::array pieces{Role::rook, Role::knight, Role::bishop, Role::queen, Role::king, Role::pawn};
    const float size = std::min(row.height, std::floor(row.width / 7));
    row = row.band(size);
    Rect strip = row.inset((row.width - size * pieces.size()) / 2, 0);
    canvas::fill(strip.inset(-gui.px(8)), gui.colours().board.frame, gui.px(12));
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const Rect square = strip.cut_left(size);
        canvas::fill(square, at % 2 == 0 ? gui.colours().board.light_square : gui.colours().board.dark_square);
        canvas::piece({colors[at % 2 == 0 ? 1 : 0], pieces[at]}, square);
    }
}

} // namespace

void welcome_screen(Gui& gui) {
    Rect column = gui.window().band(gui.px(gui.is_upright() ? 620 : 470));
    back_rank(gui, column.cut_top(gui.px(96), gui.px(44)));
    gui.label(say("app.name"), {64, Weight::bold}, column.cut_top(gui.px(88), gui.px(56)), gui.colours().ink,
              Align::centre);

    // Each language invites in its own words.
    const std::size_t count = all_catalogues().size();
    const int columns = gui.is_upright() ? 1 : static_cast<int>(count);
    const float width = std::min(gui.px(380) * static_cast<float>(columns), column.width) - gui.px(24);
    const Grid grid{column.inset((column.width - width) / 2, 0), columns, gui.px(132), gui.px(24)};
    int place = static_cast<int>(count);
    for (const Catalogue& own : all_catalogues()) {
        const std::string& code = own.code();
        const Rect card = grid.cell(--place);
        if (tile(gui, "language-" + code, card, Phrase::literal(own.plain(say("language.name"))),
                 code == gui.app().catalogue().code()))
            gui.ask(command::SetLanguage{code});
        Rect inner = card.inset(gui.px(16), gui.px(24));
        gui.label(Phrase::literal(own.plain(say("language.name"))), {30, Weight::bold}, inner.cut_top(gui.px(48)),
                  gui.colours().go, Align::centre);
        gui.label(Phrase::literal(own.plain(say("app.invitation"))), {18}, inner, gui.colours().quiet_ink,
                  Align::centre);
    }
    if (gui.take(Key::enter))
        gui.ask(command::SetLanguage{gui.app().catalogue().code()});
}

} // namespace catur
