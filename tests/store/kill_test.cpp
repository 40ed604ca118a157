#include "base/text.hpp"
#include "notation/write_move.hpp"
#include "practice/puzzle_shelf.hpp"
#include "support/mishaps.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace catur::test {
namespace {

/// The real program in text mode, on two pipes.
class Child {
public:
    explicit Child(std::vector<std::string> words) {
        std::array<int, 2> to{};
        std::array<int, 2> from{};
        REQUIRE((pipe(to.data()) == 0 && pipe(from.data()) == 0));
        words.insert(words.begin(), CATUR_PROGRAM);
        std::vector<char*> arguments(words.size() + 1);
        std::transform(words.begin(), words.end(), arguments.begin(),
                       [](std::string& word) { return word.data(); });
        id_ = fork();
        if (id_ == 0) {
            dup2(to[0], STDIN_FILENO);
            dup2(from[1], STDOUT_FILENO);
            execv(CATUR_PROGRAM, arguments.data());
            _exit(1);
        }
        close(to[0]);
        close(from[1]);
        in_ = to[1];
        out_ = from[0];
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child() {
        close(in_);
        close(out_);
        waitpid(id_, nullptr, 0);
    }

    void type(const std::string& text) const { REQUIRE(write(in_, text.data(), text.size()) == std::ssize(text)); }
    void kill() const { ::kill(id_, SIGKILL); }

    /// Reads until `text` has been printed that many times, or the program has ended. Returns how often it was.
    std::size_t await(std::string_view text, std::size_t times) {
        std::array<char, 4096> piece{};
        for (ssize_t size = 1; count(text) < times && size > 0;) {
            size = read(out_, piece.data(), piece.size());
            printed_.append(piece.data(), std::max<ssize_t>(size, 0));
        }
        return count(text);
    }

private:
    std::size_t count(std::string_view text) const {
        std::size_t found = 0;
        for (std::size_t at = printed_.find(text); at != std::string::npos; at = printed_.find(text, at + 1))
            ++found;
        return found;
    }

    pid_t id_ = 0;
    int in_ = 0;
    int out_ = 0;
    std::string printed_;
};

} // namespace

TEST_CASE("text mode saves what it could not while it waits for the next line") {
    const TempFolder folder;
    Child child(
        {"learn", "rook", "--text", "--lang", "en", "--data-dir", folder.path().string(), "--profile", "Sari"});
    child.await("> ", 1);
    {
        const VanishedFolder away(folder.path());
        child.type("d2e3\n");
        child.await("> ", 2);
    }
    CHECK(child.await("everything is saved", 1) == 1);
    child.kill();
    CHECK(pupils_in(folder.path()) == "Sari:1");
}

TEST_CASE("a learning process that is killed 100 times loses no answer that it acknowledged") {
    constexpr int steps = 12;
    const TempFolder folder;
    std::string script = "format: 1\nlesson: kill\ntitle: x\n";
    std::string answers;
    for (int step = 0; step < steps; ++step) {
        script += "== task step-" + std::to_string(step) + "\nsay: x\nwhite: Ra1\ngoal: stars a8\n";
        answers += "a1b2\na1a8\n\n";
    }
    const std::string lesson = folder.write("kill.lesson", script);
    Dice dice(4);
    int cut_short = 0;
    for (int round = 0; round < (thinning > 1 ? 25 : 100); ++round) {
        const std::string profile = "pupil " + std::to_string(round);
        Child child({"learn", lesson, "--text", "--lang", "en", "--data-dir", folder.path().string(), "--profile",
                     profile});
        child.type(answers);
        child.await("> ", dice.below(30));
        usleep(dice.between(0, 3000));
        child.kill();
        const std::size_t solved = child.await("Stars: 2 of 3", steps + 2);
        const std::size_t refused = child.await("FIDE", steps + 2);
        cut_short += solved > 0 && solved < steps ? 1 : 0;

        Progress progress = progress_of(folder.path(), profile);
        REQUIRE(progress.store().warnings().empty());
        CHECK(progress.stars_in({"kill", true}).size() >= std::min<std::size_t>(solved, steps));
        CHECK(progress.attempts().size() >= std::min<std::size_t>(solved, steps) + refused);
    }
    MESSAGE(cut_short, " of the kills fell between the first answer and the last");
    CHECK(cut_short > 0);
}

} // namespace catur::test
