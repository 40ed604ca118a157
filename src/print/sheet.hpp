#pragma once

#include "language/catalogue.hpp"
#include "print/paper_exercise.hpp"

namespace catur {

/// What a worksheet has on it, and where.
struct Sheet {
    struct Style {
        bool is_mixed = false; ///< nothing on it names the trick
        bool has_answer_lines = false;
        bool has_score_box = false;

        bool operator==(const Style&) const = default;
    };

    Phrase title;
    Phrase rule;
    std::vector<std::vector<PaperExercise>> versions; ///< one, or A and B; none if there is nothing to print
    Style style;
};

struct SheetLayout {
    int columns = 2;
    int rows = 3;

    int on_a_page() const { return columns * rows; }
    int pages_for(int exercises) const { return (exercises + on_a_page() - 1) / on_a_page(); }
};

/// The largest diagrams that take the fewest pages, as far as the words leave room.
SheetLayout layout_of(const Sheet& sheet, const Catalogue& catalogue);

/// What is printed beside its diagram. Sentences about clicking and dots are left out.
Phrase printed_words(const PaperExercise& exercise, Sheet::Style style, const Catalogue& catalogue);
Phrase printed_question(const PaperExercise& exercise, Sheet::Style style);
/// The room that all its words take, in letters.
std::size_t length_of(const PaperExercise& exercise, Sheet::Style style, const Catalogue& catalogue);

/// Whether the rule has the words of a question's right choice, and not those of the wrong ones.
bool rule_gives_answer(const Sheet& sheet, const Catalogue& catalogue);

} // namespace catur
