#pragma once

#include "base/script.hpp"

namespace catur {

// Changing the words of a step or of a lesson's header, in one language at a time.

struct Wording {
    Phrase label;
    std::string text;
    int lines = 1; ///< that it is likely to need
};

/// All that it says or could say, but for a quiz's choices.
std::vector<Wording> wordings_of(const Section& section, const std::string& language);
/// `texts` has one for each of wordings_of().
Section with_wordings(Section section, const std::string& language, const std::vector<std::string>& texts);
/// Whether changing it in one language leaves words in another.
bool is_translated(const Section& section);

struct QuizText {
    struct Choice {
        std::string label; ///< empty for none
        std::string because;
    };

    std::string question;
    std::vector<Choice> choices;
    std::size_t right = 0;
};

QuizText quiz_text_of(const Section& section, const std::string& language);
/// What it still needs; empty if it makes a quiz.
Phrase what_quiz_lacks(const QuizText& quiz);
Section with_quiz_text(Section section, const std::string& language, const QuizText& quiz);

} // namespace catur
