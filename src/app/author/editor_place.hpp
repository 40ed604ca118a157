#pragma once

#include "app/author/step_card.hpp"
#include "app/library/library.hpp"
#include "app/outcome.hpp"
#include "lesson/run/runner.hpp"

namespace catur {

/// One of the teacher's lessons while it is being written. Every change goes to its file at once.
class EditorPlace : public Place {
public:
    /// What the teacher has gone to the board for.
    struct Errand {
        std::optional<std::size_t> step; ///< none for a new one
        std::size_t recipe = 0;          ///< of a new one
    };

    /// `unsaved` is the text of a new lesson, which gets its file with its first step.
    EditorPlace(Library& library, std::filesystem::path file, std::string unsaved = {});
    static std::unique_ptr<EditorPlace> reopened(const Json& written, Library& library);

    const std::filesystem::path& file() const { return file_; }
    const Script& script() const { return script_; }
    const std::vector<StepCard>& cards() const { return cards_; }
    /// Those that belong to no step.
    const std::vector<Phrase>& problems() const { return problems_; }
    bool is_sound() const { return is_sound_; }
    bool can_undo() const { return !undone_to_.empty(); }
    bool can_redo() const { return !redone_to_.empty(); }
    /// The step that was changed last.
    std::optional<std::size_t> latest() const { return latest_; }
    const std::optional<Errand>& errand() const { return errand_; }
    void send_to_board(Errand errand) { errand_ = errand; }

    /// `at` is where the step that it is about then stands.
    Outcome change(Script edited, std::optional<std::size_t> at);
    Outcome undo() { return swap_with(undone_to_, redone_to_); }
    Outcome redo() { return swap_with(redone_to_, undone_to_); }
    /// A lesson of that step alone; null if it cannot be played.
    SharedLesson trial_of(std::size_t at) const;

    Phrase title() const override { return lesson_.title; }
    void write(Json& written) const override;
    Outcome show() override;

private:
    Outcome save(const std::string& text);
    Outcome swap_with(std::vector<std::string>& from, std::vector<std::string>& to);
    void read();
    void add_card(const Section& section);

    Library& library_;
    std::filesystem::path file_;
    std::string text_;
    bool is_saved_;
    Script script_;
    Lesson lesson_; ///< of the steps that can be read
    std::vector<StepCard> cards_;
    std::vector<Phrase> problems_;
    bool is_sound_ = false;
    std::vector<std::string> undone_to_;
    std::vector<std::string> redone_to_;
    std::optional<std::size_t> latest_;
    std::optional<Errand> errand_;
};

/// A step as a pupil meets it. Nothing of it is remembered.
class TrialPlace : public Place {
public:
    explicit TrialPlace(SharedLesson lesson) : Place(Screen::presentation), runner_(std::move(lesson)) {}

    const Scene* scene() const override { return &runner_.scene(); }
    const Runner* runner() const override { return &runner_; }
    Outcome act(const Action& action) override;

private:
    Runner runner_;
};

} // namespace catur
