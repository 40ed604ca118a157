#include "print/sheet.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

namespace catur {
namespace {

std::vector<std::string> bare_words(std::string_view text) {
    return split(folded(text), " \n*,.:;!?");
}

Phrase without_screen_words(const Phrase& words, const Catalogue& catalogue) {
    if (words.kind() == Phrase::Kind::paragraphs) {
        std::vector<Phrase> parts;
        for (const Phrase& part : words.parts())
            parts.push_back(without_screen_words(part, catalogue));
        return Phrase::paragraphs(parts);
    }
    const Phrase* prose = words.kind() == Phrase::Kind::prose ? words.part(catalogue.code()) : nullptr;
    if (prose == nullptr)
        return words;
    const std::vector<std::string> screen_words = split(catalogue.plain(say("paper.screen-words")));
    std::string kept;
    std::string sentence;
    for (const std::string& word : split(prose->text(), " \n")) {
        sentence += word + " ";
        if (word.find_last_of(".!?") != word.find_last_not_of("*”)"))
            continue;
        if (!any_of(bare_words(sentence), [&](const std::string& each) { return contains(screen_words, each); }))
            kept += sentence;
        sentence.clear();
    }
    Phrase fitting;
    fitting.translate(catalogue.code(), kept + sentence);
    return fitting;
}

bool is_bare(const PaperExercise& exercise, Sheet::Style style) {
    return style.is_mixed && !exercise.bare_question.empty();
}

} // namespace

Phrase printed_words(const PaperExercise& exercise, Sheet::Style style, const Catalogue& catalogue) {
    constexpr std::size_t longest = 900;
    if (is_bare(exercise, style))
        return {};
    // A teacher's long text gives way to the question.
    const std::u32string words = code_points(catalogue.plain(exercise.words));
    return words.size() > longest ? Phrase::literal(to_utf8(words.substr(0, longest)) + "…")
                                  : without_screen_words(exercise.words, catalogue);
}

Phrase printed_question(const PaperExercise& exercise, Sheet::Style style) {
    return is_bare(exercise, style) ? exercise.bare_question : exercise.question;
}

std::size_t length_of(const PaperExercise& exercise, Sheet::Style style, const Catalogue& catalogue) {
    // Each part begins a line, and so leaves some of the one above empty.
    constexpr std::size_t line_break = 20;
    std::vector<Phrase> parts = exercise.choices;
    append(parts, {printed_words(exercise, style, catalogue), printed_question(exercise, style),
                   Phrase::sentences({exercise.last_move, exercise.side})});
    std::size_t length = style.has_answer_lines ? 4 * line_break : 0;
    for (const Phrase& part : parts)
        for (const std::string& line : split(catalogue.plain(part), "\n"))
            length += code_points(line).size() + line_break;
    return length;
}

SheetLayout layout_of(const Sheet& sheet, const Catalogue& catalogue) {
    constexpr std::size_t longest_when_dense = 620;
    std::size_t longest = 0;
    int count = 0;
    for (const std::vector<PaperExercise>& version : sheet.versions) {
        count = std::max(count, count_of(version));
        for (const PaperExercise& exercise : version)
            longest = std::max(longest, length_of(exercise, sheet.style, catalogue));
    }
    SheetLayout best;
    for (const SheetLayout denser : {SheetLayout{2, 4}, SheetLayout{3, 3}})
        if (longest <= longest_when_dense && denser.pages_for(count) < best.pages_for(count))
            best = denser;
    return best;
}

bool rule_gives_answer(const Sheet& sheet, const Catalogue& catalogue) {
    const std::vector<std::string> rule = bare_words(catalogue.plain(sheet.rule));
    const auto is_in_rule = [&](const Quiz::Answer& answer) {
        return all_of(bare_words(catalogue.plain(answer.label)),
                      [&](const std::string& word) { return contains(rule, word); });
    };
    const auto is_given = [&](const PaperExercise& exercise) {
        const auto* quiz = std::get_if<Quiz>(&exercise.step.body);
        // The rules core's questions are about their own diagram, which no rule can answer.
        return quiz != nullptr && quiz->ask.empty() && all_of(quiz->answers, [&](const Quiz::Answer& answer) {
                   return is_in_rule(answer) == answer.right;
               });
    };
    return any_of(sheet.versions,
                  [&](const std::vector<PaperExercise>& version) { return any_of(version, is_given); });
}

} // namespace catur
