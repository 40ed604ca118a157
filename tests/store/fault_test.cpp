#include "base/computer.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "support/mishaps.hpp"

#include <list>
#include <set>

namespace catur::test {
namespace {

using Kind = command::Export::Kind;

/// A data folder with Catur running in it.
struct Computer {
    std::filesystem::path folder;
    int pupil = -1;             ///< none on the teacher's
    bool is_their_first = true; ///< they change their name only there
    std::optional<App> app;
    std::optional<LockedFile> lock;
    std::optional<VanishedFolder> absence;
    std::set<std::int64_t> since_backup; ///< answers, by their tags
    bool may_be_damaged = false;

    bool is_out_of_reach() const { return lock || absence; }
};

/// A lab that was set up by copying one disk, and a teacher who collects from it.
class School {
public:
    explicit School(std::uint32_t seed) : dice_(seed), has_bad_disks_(seed % 2 == 0) {
        Computer master{root_.path() / "master"};
        start(master);
        master.app->run(command::SetLanguage{"id"});
        // Whoever set it up may have tried a lesson, and every pupil then begins with the same id.
        for (int tries = dice_.between(0, 2); tries > 0; --tries)
            make_a_mistake(*master.app);
        master.app->close();
        std::vector<std::string> names;
        for (int pupil = 0; pupil < 4; ++pupil) {
            Computer& computer = clone(master, pupil);
            names.push_back(new_name(pupil));
            computer.app->run(command::RenameProfile{"", names.back()});
            restart(computer);
        }
        start(teacher_);
        teacher_.app->run(class_list(join(names, "\n"), "4B"));
        restart(teacher_);
    }

    void let_something_happen() {
        Computer& computer = *std::next(lab_.begin(), static_cast<std::ptrdiff_t>(dice_.below(lab_.size())));
        Computer& any = dice_.below(5) == 0 ? teacher_ : computer;
        switch (dice_.below(16)) {
        case 0: answer_on_a_full_disk(computer); break;
        case 1: put_out_of_reach(any); break;
        case 2:
        case 3: bring_back(any); break;
        case 4: damage(any); break;
        case 5: restart(any); break;
        case 6: rename(computer); break;
        case 7: clone_for_home(computer); break;
        case 8: collect(computer); break;
        case 9: merge_wrongly_and_undo(); break;
        default: answer(computer);
        }
        note_losses(computer);
        note_losses(any);
    }

    void end_the_term() {
        bring_back(teacher_);
        restart(teacher_);
        for (Computer& computer : lab_) {
            bring_back(computer);
            restart(computer);
            collect(computer);
        }
        take_in(*teacher_.app, rescued_);
        answer_questions();

        Store store(teacher_.folder);
        INFO(pupils_in(teacher_.folder));
        std::set<std::int64_t> found;
        std::map<int, int> profiles_by_pupil;
        for (const Profile& profile : profiles_in(store)) {
            std::set<int> pupils;
            for (const LoggedAttempt& attempt : attempts_of(store, profile.id)) {
                found.insert(attempt.tag);
                if (givers_.contains(attempt.tag))
                    pupils.insert(givers_.at(attempt.tag));
            }
            CHECK_MESSAGE(pupils.size() <= 1, profile.name, " has the answers of several pupils");
            for (const int pupil : pupils)
                ++profiles_by_pupil[pupil];
        }
        for (const auto& [tag, pupil] : givers_) {
            CHECK_MESSAGE((found.contains(tag) || reported_lost_.contains(tag)), "an answer is lost in silence");
            lost += found.contains(tag) ? 0 : 1;
        }
        for (const auto& [pupil, profiles] : profiles_by_pupil)
            CHECK_MESSAGE((profiles == 1 || may_have_lost_name_.contains(pupil)), "pupil ", pupil, " has a twin");
    }

    int answers() const { return count_of(givers_); }
    int lost = 0;

private:
    std::string new_name(int pupil) {
        constexpr std::array syllables{"ba", "ci", "du", "ke", "lo", "ma", "ni", "pu", "re", "so"};
        const std::size_t number = names_.size();
        std::string name =
            std::string(syllables[number % 10]) + syllables[number / 10 % 10] + syllables[number * 7 % 10];
        names_[name] = pupil;
        return name;
    }

    /// The teacher knows the children.
    void answer_questions() {
        App& app = *teacher_.app;
        command::MergeProfiles true_ones{app.roster().proposals()};
        std::erase_if(true_ones.merges, [&](const ProposedMerge& merge) {
            const auto absorbed = names_.find(app.roster().find(merge.absorbed)->name);
            const auto kept = names_.find(app.roster().find(merge.kept)->name);
            return absorbed == names_.end() || kept == names_.end() || absorbed->second != kept->second;
        });
        app.run(true_ones);
    }

    static void start(Computer& computer) {
        const auto store = std::make_shared<Store>(computer.folder);
        store->set_patience({});
        computer.app.emplace(built_in_course(), App::Start{store, {}, "en"});
    }

    Computer& clone(const Computer& original, int pupil) {
        Computer& copy = lab_.emplace_back(root_.path() / std::to_string(lab_.size()), pupil);
        clone_folder(original.folder, copy.folder);
        copy.since_backup = original.since_backup;
        copy.may_be_damaged = original.may_be_damaged;
        start(copy);
        return copy;
    }

    void clone_for_home(const Computer& computer) {
        if (!computer.is_out_of_reach() && lab_.size() < 7)
            clone(computer, computer.pupil).is_their_first = false;
    }

    void note_answer(Computer& computer) {
        std::vector<LoggedAttempt> attempts = computer.app->learner().progress().attempts();
        REQUIRE_FALSE(attempts.empty());
        REQUIRE(givers_.emplace(attempts.back().tag, computer.pupil).second);
        computer.since_backup.insert(attempts.back().tag);
    }

    void answer(Computer& computer) {
        make_a_mistake(*computer.app);
        note_answer(computer);
    }

    void answer_on_a_full_disk(Computer& computer) {
        computer.app->run(command::StartLesson{"rook"});
        {
            const FullDisk full;
            computer.app->run(Action(action::Type{"d2e3"}));
        }
        note_answer(computer);
    }

    void put_out_of_reach(Computer& computer) {
        if (computer.is_out_of_reach() || computer.may_be_damaged)
            return;
        if (dice_.below(2) == 0)
            computer.lock.emplace(computer.folder);
        else
            computer.absence.emplace(computer.folder);
    }

    void bring_back(Computer& computer) {
        computer.lock.reset();
        computer.absence.reset();
        computer.app->run(command::Tick{now_ += 3});
        finish_work(*computer.app);
    }

    void damage(Computer& computer) {
        if (!has_bad_disks_ || computer.is_out_of_reach() || page_count(computer.folder) == 0)
            return;
        computer.may_be_damaged = true;
        if (dice_.below(4) == 0)
            std::filesystem::resize_file(computer.folder / Store::file_name, 0);
        else
            damage_page(computer.folder, dice_.below(page_count(computer.folder)));
    }

    void note_losses(Computer& computer) {
        const std::string said = warnings_of(*computer.app);
        if (!has(said, "may be lost") && !has(said, "is lost"))
            return;
        reported_lost_.insert(computer.since_backup.begin(), computer.since_backup.end());
        for (const Computer& each : lab_)
            if (&each == &computer || &computer == &teacher_)
                may_have_lost_name_.insert(each.pupil);
    }

    /// A lock stays, and a folder that has vanished is back for the next start.
    void restart(Computer& computer) {
        App& app = *computer.app;
        if (app.is_saving_in_vain())
            rescued_.emplace_back(
                root_.write("rescue-" + std::to_string(rescued_.size()), exported(app, Kind::all_results)));
        else
            REQUIRE(app.run(command::Quit{}).is_done());
        const bool is_sound = !computer.is_out_of_reach() && !app.is_saving_in_vain() && !computer.may_be_damaged;
        // A rename that only the rescued file knows of can be made again, to another name.
        if (app.is_saving_in_vain())
            may_have_lost_name_.insert(computer.pupil);
        app.close();
        note_losses(computer);
        if (is_sound)
            computer.since_backup.clear();
        computer.app.reset();
        computer.absence.reset();
        start(computer);
        note_losses(computer);
    }

    void rename(Computer& computer) {
        if (computer.is_their_first)
            computer.app->run(command::RenameProfile{"", new_name(computer.pupil)});
    }

    void collect(Computer& computer) {
        const std::string file = root_.write("sent.txt", exported(*computer.app, Kind::own_results));
        note_losses(computer);
        take_in(*teacher_.app, {file});
        if (dice_.below(2) == 0)
            answer_questions();
        note_losses(teacher_);
    }

    void merge_wrongly_and_undo() {
        App& app = *teacher_.app;
        const std::vector<Profile> all = app.roster().profiles();
        if (all.empty())
            return;
        const std::string absorbed = dice_.pick(all).id;
        app.run(command::MergeProfiles{{{absorbed, dice_.pick(all).id}}});
        take_in(app, {root_.write("sent.txt", exported(*lab_.front().app, Kind::own_results))});
        note_losses(lab_.front());
        app.run(command::UnmergeProfile{absorbed});
    }

    TempFolder root_;
    Dice dice_;
    bool has_bad_disks_;
    std::list<Computer> lab_;
    Computer teacher_{root_.path() / "teacher"};
    std::map<std::string, int> names_; ///< and whose each is
    double now_ = 0;
    std::map<std::int64_t, int> givers_; ///< of every acknowledged answer
    std::set<std::int64_t> reported_lost_;
    std::set<int> may_have_lost_name_;
    std::vector<std::filesystem::path> rescued_;
};

} // namespace

TEST_CASE("through any run of mishaps, every acknowledged answer ends with its own pupil or is reported as lost") {
    const int schools = whole_number(environment("CATUR_SCHOOLS").value_or("")).value_or(thinning > 1 ? 2 : 12);
    int answers = 0;
    int lost = 0;
    for (int seed = 1; seed <= schools; ++seed) {
        INFO("seed ", seed);
        School school(static_cast<std::uint32_t>(seed));
        for (int event = 0; event < 150; ++event)
            school.let_something_happen();
        school.end_the_term();
        answers += school.answers();
        lost += school.lost;
    }
    MESSAGE(answers, " answers, of which ", lost, " were lost to damage");
    CHECK(lost < answers / 4);
}

} // namespace catur::test
