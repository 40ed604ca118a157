#include "classroom/step_words.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "classroom/step_parts.hpp"

namespace catur {
namespace {

Keys prose_keys(const std::string& kind) {
    if (kind.empty())
        return {"title", "summary"};
    if (kind == "page" || kind == "demo" || kind == "explore")
        return {"title", "say"};
    if (kind == "quiz")
        return {"title", "say", "hint", "done"};
    return {"title", "say", "card", "hint", "because", "done"};
}

/// The captions of a page's pictures, each of which stands for itself.
bool is_caption(const Field& field, const std::string& language) {
    return contains(Keys{"label", "when", "what"}, base_of(field.key)) &&
           (field.key == base_of(field.key) || field.key.ends_with("." + language));
}

std::string choice_key(const FieldList& choice) {
    return std::string(base_of(choice.front().key));
}

} // namespace

std::vector<Wording> wordings_of(const Section& section, const std::string& language) {
    const StepParts parts(section);
    std::vector<Wording> found;
    for (const std::string_view key : prose_keys(section.kind))
        found.push_back(
            {say(section.kind.empty() && key == "title" ? "author.title" : "wording." + std::string(key)),
             shown_text(parts.own, key, language),
             key == "say" ? 4 : (key == "title" || key == "card" || key == "summary" ? 1 : 2)});
    for (const Field& field : parts.own)
        if (is_caption(field, language))
            found.push_back({say("wording.caption"), field.text()});
    for (const FieldList& group : section.kind != "quiz" ? parts.groups : std::vector<FieldList>())
        found.push_back({say("wording.then").with("moves", Phrase::move(excerpt(group.front().text()))),
                         shown_text(group, "then", language), 2});
    return found;
}

Section with_wordings(Section section, const std::string& language, const std::vector<std::string>& texts) {
    if (texts.size() != wordings_of(section, language).size())
        return section;
    StepParts parts(section);
    auto text = texts.begin();
    for (const std::string_view key : prose_keys(section.kind))
        set_shown_text(parts.own, std::string(key), language, *text++);
    for (Field& field : parts.own) {
        if (!is_caption(field, language))
            continue;
        FieldList alone{field};
        set_shown_text(alone, std::string(base_of(field.key)), language, *text++);
        field = alone.empty() ? field : alone.front();
    }
    for (FieldList& group : parts.groups)
        if (text != texts.end())
            set_shown_text(group, "then", language, *text++);
    section.fields = parts.joined();
    return section;
}

bool is_translated(const Section& section) {
    return any_of(section.fields, [&](const Field& field) {
        return any_of(section.fields, [&](const Field& other) {
            return other.key != field.key && base_of(other.key) == base_of(field.key);
        });
    });
}

QuizText quiz_text_of(const Section& section, const std::string& language) {
    const StepParts parts(section);
    QuizText quiz{shown_text(parts.own, "say", language)};
    for (const FieldList& choice : parts.groups) {
        if (choice_key(choice) == "right")
            quiz.right = quiz.choices.size();
        quiz.choices.push_back(
            {shown_text(choice, choice_key(choice), language), shown_text(choice, "because", language)});
    }
    return quiz;
}

Phrase what_quiz_lacks(const QuizText& quiz) {
    const auto is_there = [](const QuizText::Choice& choice) { return !trim(choice.label).empty(); };
    if (trim(quiz.question).empty())
        return say("question.needs-question");
    if (std::count_if(quiz.choices.begin(), quiz.choices.end(), is_there) < 2)
        return say("question.needs-choices");
    if (quiz.right >= quiz.choices.size() || !is_there(quiz.choices[quiz.right]))
        return say("question.needs-right");
    for (std::size_t at = 0; at < quiz.choices.size(); ++at)
        if (at != quiz.right && is_there(quiz.choices[at]) && trim(quiz.choices[at].because).empty())
            return say("question.needs-why").with("choice", excerpt(quiz.choices[at].label));
    return {};
}

Section with_quiz_text(Section section, const std::string& language, const QuizText& quiz) {
    // A quiz that was typed may have several right answers, and keeps them until another is chosen.
    const bool keeps_right = quiz_text_of(section, language).right == quiz.right;
    StepParts parts(section);
    set_shown_text(parts.own, "say", language, quiz.question);
    std::vector<FieldList> choices;
    for (std::size_t at = 0; at < quiz.choices.size(); ++at) {
        if (trim(quiz.choices[at].label).empty())
            continue;
        FieldList& choice = choices.emplace_back(at < parts.groups.size() ? parts.groups[at] : FieldList());
        const std::string old = choice.empty() ? "wrong" : choice_key(choice);
        const std::string key = at == quiz.right || (keeps_right && old == "right") ? "right" : "wrong";
        for (Field& field : choice)
            if (base_of(field.key) == old)
                field.key = key + field.key.substr(old.size());
        // Every choice must have the same languages, and a key with no ending has them all.
        if (choice.empty() && !parts.groups.empty() && !is_translated(section))
            choice.push_back(
                field_of(key + parts.groups[0][0].key.substr(choice_key(parts.groups[0]).size()), "?"));
        set_shown_text(choice, key, language, quiz.choices[at].label);
        set_shown_text(choice, "because", language, quiz.choices[at].because);
    }
    parts.groups = std::move(choices);
    section.fields = parts.joined();
    return section;
}

} // namespace catur
