#pragma once

#include "exercises/steps.hpp"
#include "lesson/read/read_lesson.hpp"
#include "store/imported_puzzles.hpp"

#include <set>

namespace catur {

/// A teacher's file of any kind, read into the steps of a lesson script a slice at a time. Dropping, opening,
/// pasting and every command go through this one reading.
class Import {
public:
    /// Games or positions. The rest of a longer file is passed over, with a remark.
    static constexpr int most_sources = 200'000;
    /// More exercises than this are too many for one sitting, and become a collection.
    static constexpr int most_in_a_lesson = 50;

    struct Entry {
        ExerciseRow row;
        bool is_exercise = false;
    };

    /// `text` is UTF-8 with \n line ends. `name` is the file's without its ending, for a title if it has none.
    Import(std::string name, std::string text, ImportOptions options);
    Import(const Import&) = delete;
    Import& operator=(const Import&) = delete;

    /// Does about a frame's worth. False once there is no more.
    bool advance();
    void stop() { is_done_ = true; }
    bool is_done() const { return is_done_; }
    float share() const { return reader_->share(); }

    const std::string& name() const { return name_; }
    const std::string& text() const { return text_; }
    const ImportOptions& options() const { return options_; }
    SourceFormat format() const { return reader_->format(); }
    bool is_study() const { return is_study_; }
    std::string title() const;
    /// The file's name. Many files have the same Event tag, and would become one collection.
    std::string collection_title() const;

    const std::vector<Entry>& entries() const { return entries_; }
    int exercises() const { return exercises_; }
    int demos() const { return demos_; }
    bool is_collection() const { return exercises_ > most_in_a_lesson && !is_study_; }
    /// The exercises that could not be read, or whose solution is wrong.
    const std::vector<Problem>& left_out() const { return left_out_; }
    const std::vector<Problem>& remarks() const { return remarks_; }
    /// What the file looked like and what would work, for when it has nothing that is wanted.
    Phrase why_nothing() const;

    /// As many entries as a lesson file may have.
    Script script(const std::string& title) const;
    /// The first `most` entries.
    Lesson lesson(std::size_t most) const;

private:
    void take(const Source& source);
    void add(SourceSteps::Made made, const Source& source, int part);
    std::string study_name() const;

    std::string name_;
    std::string text_;
    ImportOptions options_;
    std::unique_ptr<SourceReader> reader_;
    std::vector<Entry> entries_;
    std::set<std::string> names_;
    std::vector<Problem> left_out_;
    std::vector<Problem> remarks_;
    std::string study_;
    std::string event_; ///< that every game has had
    int sources_ = 0;
    int exercises_ = 0;
    int demos_ = 0;
    bool is_study_ = false;
    bool is_done_ = false;
};

/// By what the step asks or shows, so that a mended comment leaves it the same.
std::string exercise_id(const Section& section);

/// Whether it is a study, or has an exercise among its first games or rows.
bool holds_exercises(std::string_view text);

} // namespace catur
