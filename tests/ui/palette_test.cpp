#include "support/driver.hpp"

#include <cmath>

namespace catur::test {

namespace {

/// As WCAG 2 defines it.
double contrast(Rgba first, Rgba second) {
    const auto luminance = [](Rgba colour) {
        const auto channel = [&](int shift) {
            const double share = (colour >> shift & 255) / 255.0;
            return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * channel(0) + 0.7152 * channel(8) + 0.0722 * channel(16) + 0.05;
    };
    return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
}

} // namespace

TEST_CASE("words stand out from every ground that they are written on, in every theme") {
    for (const Appearance appearance : appearances) {
        INFO(name(appearance));
        const Palette& colours = palette_of(appearance);
        const double least = appearance == Appearance::contrast ? 7 : 4.5;
        for (const Rgba ink :
             {colours.ink, colours.quiet_ink, colours.go, colours.go_hovered, colours.refused, colours.hint})
            for (const Rgba ground :
                 {colours.page, colours.card, colours.go_wash, colours.refused_wash, colours.hint_wash})
                CHECK(contrast(ink, ground) >= least);
        CHECK(contrast(colours.board.light_square, colours.board.frame) >= least);
        CHECK(contrast(colours.faint_ink, colours.page) >= 3);
    }
    const BoardColours& board = palette_of(Appearance::contrast).board;
    for (const Rgba mark : {board.go, board.refused, board.hint})
        CHECK(contrast(mark, board.dark_square) >= 3);
}

TEST_CASE("an appearance is chosen in the settings, and is the learner's own from then on") {
    Driver driver;
    driver.run(command::AddProfile{"Sari"});
    driver.click("tab-settings");
    driver.click("appearance-2");
    CHECK(driver.ui().palette().is_dark);
    CHECK(app_in(driver.folder(), "en", driver.app().learner().progress().profile())
              .learner()
              .settings()
              .appearance == Appearance::dark);
    driver.app().run(command::AddProfile{"Budi"});
    CHECK_FALSE(driver.ui().palette().is_dark);
}

} // namespace catur::test
