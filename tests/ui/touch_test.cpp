#include "support/driver.hpp"

namespace catur::test {

namespace {

using Phase = input::Finger::Phase;

void tap(Driver& driver, Point at) {
    driver.send(input::Finger{Phase::down, at});
    driver.send(input::Finger{Phase::move, at + Point{2, 3}});
    driver.send(input::Finger{Phase::up, at + Point{2, 3}});
}

void swipe(Driver& driver, Point from, Point to, double pause) {
    driver.send(input::Finger{Phase::down, from});
    driver.wait(0.05);
    driver.send(input::Finger{Phase::move, to});
    driver.wait(pause);
    driver.send(input::Finger{Phase::up, to});
}

Rect place(const Driver& driver, const char* control) {
    return driver.ui().controls().find(control)->rect;
}

} // namespace

TEST_CASE("a swipe scrolls and presses nothing, a flick goes on and comes to rest, and a tap presses") {
    Driver driver("en", {390, 844});
    const Rect card = place(driver, "lesson-rook");
    swipe(driver, card.centre(), card.centre() - Point{0, 100}, 0.5);
    CHECK(driver.app().screen() == Screen::course);
    CHECK(place(driver, "lesson-rook").y == card.y - 100);
    CHECK(driver.is_asleep());

    swipe(driver, {200, 400}, {200, 450}, 0);
    for (int frame = 0; frame < 200 && driver.ui().result().wake_at; ++frame)
        driver.wait(0.016);
    CHECK(driver.is_asleep());
    CHECK(place(driver, "lesson-rook").y == card.y);

    tap(driver, card.centre());
    CHECK(driver.app().screen() == Screen::lesson);
    tap(driver, place(driver, "up").corner() + Point{20, 0} + Point{0, place(driver, "up").height + 3});
    CHECK(driver.app().screen() == Screen::course);
}

TEST_CASE("on the board a finger taps and drags, and a cancelled drag moves nothing") {
    Driver driver("en", {390, 844});
    driver.open_script("== explore one\nsay: x\nboard: start");
    tap(driver, driver.place_of(square("e2")));
    tap(driver, driver.place_of(square("e4")));
    driver.send(input::Finger{Phase::down, driver.place_of(square("d7"))});
    driver.send(input::Finger{Phase::move, driver.place_of(square("d5"))});
    driver.send(input::Finger{Phase::cancel, driver.place_of(square("d5"))});
    swipe(driver, driver.place_of(square("e7")), driver.place_of(square("e5")), 0);
    CHECK(driver.scene().diagram.board == game_of("start", "e4 e5").board());
}

} // namespace catur::test
