#include "rules/legal_moves.hpp"
#include "support/support.hpp"

namespace catur::test {
namespace {

/// One step of a lesson, answered by typing.
class Trial {
public:
    Trial(const std::string& kind, const std::string& fields)
        : runner_(lesson_of("== " + kind + " one\nsay: x\n" + fields)) {}

    /// Returns the feedback.
    std::string act(const Action& action) {
        runner_.act(action);
        return scene().feedback ? english(scene().feedback->text) : "";
    }
    std::string type(const std::string& text) { return act(action::Type{text}); }

    const Scene& scene() const { return runner_.scene(); }
    Action right_answer() const { return runner_.right_answer(); }
    bool is_solved() const { return runner_.tally().solved == 1; }
    int mistakes() const { return runner_.tally().mistakes; }

private:
    Runner runner_;
};

struct GoalCase {
    const char* fields;
    const char* wrong;
    const char* answer; ///< part of what is said to the wrong move
    const char* right;
};

} // namespace

TEST_CASE("each goal explains a wrong move, takes it back, and accepts a right one") {
    const std::vector<GoalCase> cases{
        {"white: Ra1\ngoal: reach a8\nmoves: 1", "Rb1", "not the one", "Ra8"},
        {"white: a2\nblack: a5\nopponent: still\ngoal: stars a3", "a4", "can never be reached", "a3"},
        {"white: Ra1\nblack: Ne1 Ra5\ngoal: capture a5", "Rxe1", "You took the black knight on e1", "Rxa5"},
        {"white: Ra1\nblack: d5\ngoal: attack d5", "Rb1", "nothing of yours attacks", "Rd1"},
        {"white: Ra1 Nd4\nblack: Rd8\ngoal: protect d4", "Nf3", "moves the piece away", "Rd1"},
        {"white: Ka1 Nd4\nblack: Kh8 Rd8\ngoal: safe d4", "Kb1", "takes your knight on d4", "Nf3"},
        {"white: Ka1 Rb1\nblack: Ke8\ngoal: check", "Rc1", "not check", "Re1"},
        {"white: Ka1 Qd1\nblack: Ke8\ngoal: check safely", "Qd8", "takes your queen", "Qe1"},
        {"white: Ka1 Re1 Ne4\nblack: Ke8\ngoal: check double", "Nc3", "needs two", "Nf6"},
        {"white: Ke1 Bf1\nblack: Kh8 Re8\ngoal: escape block", "Kd1", "stepping away", "Be2"},
        {"fen: 4k3/8/8/8/8/8/8/R3K2R w KQ\ngoal: castle long", "O-O", "other side", "e1a1"},
        {"fen: 4k3/8/8/8/8/8/8/R3K2R w KQ\ngoal: castle\nopponent: still", "Kf1", "A king that has moved", "O-O"},
        {"board: start\nafter: e4 a6 e5 d5\ngoal: en passant", "e6", "the chance is gone", "exd6"},
        {"white: e7\ngoal: promote knight", "e8=Q", "That makes a queen", "e8=N"},
        {"white: Ka1 Rb1\nblack: Ke8 Ne5\ngoal: pin", "Rb2", "pins nothing", "Re1"},
        {"white: Kg6 Ra1\nblack: Kh8 a7\ngoal: mate\nmoves: 2", "Rh1", "the king steps away to g8", "Rb1"},
        {"white: Kb6 Qc1\nblack: Ka8\ngoal: mate\nmoves: 1", "Qc7", "Stalemate is a draw", "Qc8"},
        {"white: Kb6 Qc1\nblack: Ka8\ngoal: stalemate", "Qc8", "asks for something else", "Qc7"},
        {"white: Kd4\nblack: Kh8 e4\ngoal: draw", "Kc4", "no draw", "Kxe4"},
        {"white: Ka1 Qd1\nblack: Kh8 d5 e6 Na4\ngoal: win 3", "Qxd5", "9 points for 1", "Qxa4"},
        {"board: start\ngoal: play Nf3", "f3", "is written f3", "g1f3"},
        {"board: start\ngoal: one-of e4 d4\nbecause: Take the centre.", "a3", "Take the centre.", "d4"},
        {"white: Ra1 Nb1\nwith: knight\ngoal: stars a3", "Ra3", "for the knight", "Na3"},
        {"white: Ra1\nblack: Ke8\nopponent: still\ngoal: stars h7", "Ra8", "Black stands still", "Ra7"},
        {"white: Ra1\nblack: Bd5\nopponent: captures\ngoal: stars h3", "Rh1", "takes your rook on h1", "Ra3"},
    };
    for (const GoalCase& each : cases) {
        INFO(std::string(each.fields));
        Trial trial("task", each.fields);
        const Board start = trial.scene().diagram.board;
        const std::string answer = trial.type(each.wrong);
        CHECK_MESSAGE(has(answer, each.answer), answer);
        CHECK(trial.scene().film_is_taken_back);
        CHECK(trial.scene().diagram.board == start);
        trial.type(each.right);
        CHECK(trial.scene().diagram.board != start);
        CHECK(trial.mistakes() == (has(answer, "That would win a game") ? 0 : 1));
    }
}

TEST_CASE("winning material takes the opponent's best defence into account") {
    Trial trial("task", "white: Kg1 Nd5 f2 g2 h2\nblack: Ke8 Ra8 f7 g7 h7\ngoal: win 5");
    trial.type("Nc7");
    CHECK(trial.scene().film.size() == 2);
    CHECK_FALSE(trial.is_solved());
    trial.type("Nxa8");
    CHECK(trial.is_solved());
}

TEST_CASE("hints climb from the idea to the piece to the move") {
    Trial trial("task", "white: Ra1 Nb1\ngoal: stars c3\nhint: Jump.");
    CHECK(trial.act(action::Hint{}) == "Jump.");
    CHECK(trial.act(action::Hint{}) == "Look at the white knight on b1.");
    CHECK(trial.act(action::Hint{}) == "Move the white knight on b1 to c3.");
    trial.type("b1c3");
    CHECK(trial.scene().stars == 2);
}

TEST_CASE("stars count slips and extra moves, and starting again does not wipe a slip") {
    const auto stars = [](const std::vector<Action>& actions) {
        Trial trial("task", "white: Ra1\ngoal: stars a8\nhint: Up.");
        for (const Action& action : actions)
            trial.act(action);
        trial.type("Ra8");
        return trial.scene().stars;
    };
    const Action refused = action::Type{"Rb2"};
    CHECK(stars({action::Hint{}, action::Type{"nonsense"}}) == 3);
    CHECK(stars({action::Type{"Ra2"}}) == 2);
    CHECK(stars({refused, action::Type{"Ra2"}, action::Restart{}}) == 2);
    CHECK(stars({refused, refused, refused}) == 1);
}

TEST_CASE("an invited refusal solves the task, and nothing tried there or while exploring is a mistake") {
    Trial invited("task", "fen: 4k3/8/8/8/2b5/8/8/4K2R w K\ngoal: try O-O");
    invited.type("Rh2");
    invited.type("Rg2");
    CHECK_FALSE(invited.is_solved());
    CHECK(has(invited.type("e1h1"), "would cross f1"));
    CHECK(invited.is_solved());
    CHECK(invited.mistakes() == 0);

    Trial exploring("explore", "board: start");
    CHECK(has(exploring.type("Ra3"), "in the way"));
    CHECK(exploring.mistakes() == 0);
}

TEST_CASE("a promotion asks for its piece, can be cancelled, and is no mistake") {
    Trial trial("task", "white: e7\ngoal: promote");
    trial.type("e8");
    CHECK(trial.scene().promotion.value().pieces.size() == 4);
    trial.act(action::Cancel{});
    CHECK_FALSE(trial.scene().promotion);
    trial.type("e8");
    trial.type("r");
    CHECK(trial.scene().diagram.board.at(square("e8")) == Piece{Color::white, Role::rook});
    CHECK(trial.mistakes() == 0);
}

TEST_CASE("after a mate any escape can be tried, and is answered") {
    Trial trial("task", "fen: 6k1/5ppp/8/8/8/8/8/3R2K1 w\ngoal: mate");
    trial.type("Rd8");
    CHECK(has(trial.type("Kh8"), "the attack follows him"));
    CHECK(has(trial.type("h6"), "would still attack"));
    CHECK(trial.mistakes() == 0);
    CHECK(trial.scene().can_next);
}

TEST_CASE("a basic mate accepts any move that keeps the win, and counts down") {
    Trial trial("task", "white: Ke1 Qd1\nblack: Ke5\ngoal: mate");
    CHECK(english(trial.scene().prompt.value().detail) == "With best play: mate in 7 moves.");
    CHECK(has(trial.type("Qd4"), "takes your queen"));
    trial.type("Kf1");
    CHECK(trial.mistakes() == 1);
    for (int move = 0; move < 10 && !trial.is_solved(); ++move)
        trial.act(trial.right_answer());
    CHECK(trial.is_solved());
}

TEST_CASE("fifty moves end a basic mate with the reason, and it starts again") {
    Trial trial("task", "fen: k7/8/2K5/8/8/8/8/7R w - - 96 70\ngoal: mate");
    const Board start = trial.scene().diagram.board;
    trial.type("Rh2");
    CHECK(has(trial.type("Rh3"), "50 moves with no capture"));
    CHECK(trial.scene().diagram.board == start);
}

TEST_CASE("a demo steps both ways, each beat with its own words") {
    Trial trial("demo", "board: start\nplay: e4\nthen: One.\nplay: e5 Nf3\nthen: Two.");
    trial.act(action::Next{});
    trial.act(action::Next{});
    CHECK(english(trial.scene().words) == "Two.");
    trial.act(action::Back{});
    CHECK(english(trial.scene().words) == "One.");
    CHECK(trial.scene().diagram.board == game_of("start", "e4").board());
}

TEST_CASE("a wrong square is explained, and several at once count only if all are right") {
    Trial trial("squares", "white: Na1 c2\ngoal: moves a1");
    CHECK(has(trial.type("b3 c2"), "a square holds only one piece"));
    CHECK_FALSE(trial.is_solved());
    trial.type("b3 b3");
    CHECK(trial.is_solved());
    CHECK(trial.mistakes() == 1);
}

TEST_CASE("pieces are placed one kind at a time") {
    Trial trial("place", "board: start\nmissing: black king queen\nview: black");
    CHECK(trial.scene().diagram.board.occupied().count() == 30);
    CHECK(has(trial.type("e8"), "e8 is the place of the black king"));
    trial.type("d8 e8");
    CHECK(trial.scene().diagram.board == Board::start());
}

TEST_CASE("the rules core answers quizzes") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"fen: 4k3/8/8/8/2b5/8/8/4K2R w K\nask: legal O-O", "No"},
        {"fen: 4k2r/8/8/8/8/8/8/4K2R w K\nask: legal O-O", "Yes"},
        {"fen: k7/2Q5/1K6/8/8/8/8/8 b\nask: state", "Stalemate"},
        {"fen: k1Q5/8/1K6/8/8/8/8/8 b\nask: state", "Checkmate"},
        {"board: start\nafter: e4 f5 Qh5\nask: state", "Only check"},
        {"fen: 7k/8/6K1/8/8/8/8/R7 w - - 100 80\nask: draw", "Only if a player claims it"},
        {"white: Ka1 Nb1\nblack: Kh8\nask: draw", "Yes, at once"},
        {"white: Ra1\nblack: Nb8 a7\nask: material", "White"},
        {"board: start\nafter: e4 e5 Nf3 Nc6\nask: trade Nxe5", "It loses points"},
        {"ask: name c6", "c6"},
        {"ask: colour h1", "Light"},
        {"board: start\nask: piece c1", "Bishop"},
        {"board: start\nask: written g1f3", "Nf3"},
    };
    for (const auto& [fields, answer] : cases) {
        Trial trial("quiz", fields);
        CHECK(std::holds_alternative<std::monostate>(trial.scene().input));
        CHECK(english(trial.scene().choices.at(std::get<action::Choose>(trial.right_answer()).index).label) ==
              answer);
    }
}

TEST_CASE("a written move must be in the reader's letters and the short form") {
    const Alphabet indonesian_letters = Catalogue("id").alphabet();
    Trial trial("quiz", "board: start\nask: write Nf3");
    CHECK(has(trial.act(action::Type{"Nf3", indonesian_letters}), "how it is written in English"));
    CHECK(has(trial.act(action::Type{"g1f3", indonesian_letters}), "the short way"));
    CHECK(has(trial.act(action::Type{"Kc3", indonesian_letters}), "knight on b1 to c3"));
    CHECK(has(trial.act(action::Type{"Kxf3", indonesian_letters}), "the sign x does not belong"));
    trial.act(action::Type{"Kf3", indonesian_letters});
    CHECK(trial.is_solved());
}

TEST_CASE("the end of a test lists the lessons behind its slips and skips") {
    std::string steps;
    for (const char* name : {"rook", "bishop", "queen"})
        steps += "== task " + std::string(name) + "\nsay: x\nwhite: Ra1\ngoal: stars a8\nrevisit: " + name + "\n";
    Runner runner(lesson_of(steps));
    for (const Action& action : std::vector<Action>{action::Type{"Ra8"}, action::Next{}, action::Type{"Rb2"},
                                                    action::Type{"Ra8"}, action::Next{}, action::Skip{}})
        runner.act(action);
    CHECK(runner.scene().summary.value().revisit == std::vector<std::string>{"bishop", "queen"});
    CHECK(runner.scene().summary.value().solved == 2);
}

} // namespace catur::test
