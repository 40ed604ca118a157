#include "app/places/link.hpp"
#include "support/support.hpp"

namespace catur::test {

TEST_CASE("a link opens its place, and that place has the same link") {
    const TempFolder folder;
    App app = app_in(folder, "en");
    for (const Link& link : {Link{"lesson", "rook"},
                             {"rule", "stalemate"},
                             {"page", "practice"},
                             {"page", "rules"},
                             {"fen", "4r1k1/8/8/8/8/8/4N3/4K3_w_-_-_0_1"},
                             {"page", "class"},
                             {}}) {
        INFO(link.kind, "=", link.name);
        CHECK(follow(app, link));
        CHECK(link_to(app).kind == link.kind);
        CHECK(link_to(app).name == link.name);
    }
}

TEST_CASE("a link to nowhere says so") {
    const TempFolder folder;
    for (const Link& link :
         {Link{"lesson", "rok"}, {"rule", "rok"}, {"page", "rok"}, {"fen", "rok"}, {"puzzle", "rok"}}) {
        App app = app_in(folder, "en");
        follow(app, link);
        CHECK(app.screen() == Screen::course);
        CHECK(has(english(app.notice().value().text), "rok"));
    }
}

TEST_CASE("a link to the board's own position keeps its moves") {
    const TempFolder folder;
    App app = app_in(folder, "en");
    app.run(command::Show{Screen::board});
    app.run(Action(action::Try{attempt_of("e2e4")}));
    App later = app_in(folder, "en");
    follow(later, link_to(app));
    CHECK(later.teacher().board->moves().size() == 1);
}

TEST_CASE("a link to a lesson waits until it is known who is learning") {
    const TempFolder folder;
    progress_of(folder.path(), "Ani");
    const Profile budi = *progress_of(folder.path(), "Budi").profile();
    App app = app_in(folder, "en");
    follow(app, {"lesson", "Queen"});
    CHECK(app.screen() == Screen::profiles);
    app.run(command::ChooseProfile{budi.id});
    CHECK(link_to(app).name == "queen");
}

} // namespace catur::test
