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
                             {"page", "who"},
                             {}}) {
        INFO(link.kind, "=", link.name);
        CHECK(app.run(command::FollowLink{link}).is_done());
        CHECK(app.places().link() == link);
    }
}

TEST_CASE("a link to nowhere says so, until the user goes somewhere") {
    const TempFolder folder;
    for (const Link& link :
         {Link{"lesson", "rok"}, {"rule", "rok"}, {"page", "rok"}, {"fen", "rok"}, {"puzzle", "rok"}}) {
        App app = app_in(folder, "en");
        CHECK(app.run(command::FollowLink{link}).status == Status::failed);
        CHECK(app.screen() == Screen::course);
        CHECK(has(notices_of(app), "rok"));
        app.run(command::Continue{});
        CHECK(app.notices().empty());
    }
}

TEST_CASE("a link to the board's own position keeps its moves") {
    const TempFolder folder;
    App app = app_in(folder, "en");
    app.run(command::Show{Screen::board});
    app.run(Action(action::Try{attempt_of("e2e4")}));
    App later = app_in(folder, "en");
    later.run(command::FollowLink{app.places().link()});
    CHECK(later.desk().board().moves().size() == 1);
}

TEST_CASE("a link to a lesson waits until it is known who is learning") {
    const TempFolder folder;
    progress_of(folder.path(), "Ani");
    const Profile budi = *progress_of(folder.path(), "Budi").profile();
    App app = app_in(folder, "en");
    app.run(command::FollowLink{{"lesson", "Queen"}});
    CHECK(app.screen() == Screen::profiles);
    app.run(command::ChooseProfile{budi.id});
    CHECK(app.places().link().name == "queen");
}

TEST_CASE("somebody who came by a link is not welcomed later") {
    for (const Link& link : {Link{"lesson", "rook"}, {"page", "learn"}, {"rule", "stalemate"}}) {
        const TempFolder folder;
        App app = app_in(folder);
        app.run(command::Resume{false});
        app.run(command::FollowLink{link});
        app.run(command::Show{Screen::course});
        CHECK(app_in(folder).screen() == Screen::course);
    }
}

} // namespace catur::test
