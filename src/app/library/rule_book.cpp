#include "app/library/rule_book.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

namespace catur {
namespace {

using Words = std::vector<std::string>;

Words search_words(std::string_view text) {
    return split(folded(plain_symbols(text)), " ,.;:!?()*\"'-\n");
}

/// One list of words for each language.
std::vector<Words> words_in(const Phrase& prose) {
    std::vector<Words> lists;
    for (const Phrase& translation : prose.parts())
        lists.push_back(search_words(translation.text()));
    return lists;
}

bool holds(const Words& text, const Words& query) {
    return all_of(query, [&](const std::string& wanted) {
        return any_of(text, [&](const std::string& word) { return word.starts_with(wanted); });
    });
}

/// Its titles, its other spellings and its article.
std::vector<Words> names_of(const Rule& rule) {
    std::vector<Words> names = words_in(rule.page->title);
    for (const std::string& spelling : split(rule.spellings, ","))
        names.push_back(search_words(spelling));
    names.push_back(search_words(rule.article));
    return names;
}

enum class Closeness : std::uint8_t { exact, in_name, in_text, none };

Closeness closeness_of(const Rule& rule, const Words& query) {
    const std::vector<Words> names = names_of(rule);
    if (contains(names, query))
        return Closeness::exact;
    if (any_of(names, [&](const Words& name) { return holds(name, query); }))
        return Closeness::in_name;
    if (any_of(words_in(rule.page->steps.front().words), [&](const Words& text) { return holds(text, query); }))
        return Closeness::in_text;
    return Closeness::none;
}

} // namespace

RuleBook::RuleBook(const Resource& file, const Course& course) {
    const Script script = read_script(file.bytes);
    Findings findings{script.problems, {}};
    for (const Section& section : script.sections) {
        Form form(section, Standard::course, findings);
        Rule rule{.name = section.name};
        Lesson page{.name = section.name, .title = form.required_prose("title")};
        if (const Field* article = form.field("article"))
            rule.article = article->text();
        if (const Field* topics = form.field("topics"))
            rule.topics = words_of(*topics);
        if (const Field* also = form.field("also"))
            rule.spellings = also->text();
        if (const Field* lesson = form.required("lesson")) {
            rule.lesson = lesson->text();
            if (!course.find(rule.lesson))
                form.complain(lesson->line, course.no_such_lesson(rule.lesson));
        }
        if (auto step = read_step(form, "explore", section.name)) {
            page.steps.push_back(std::move(*step));
            rule.page = std::make_shared<const Lesson>(std::move(page));
            rules_.push_back(std::move(rule));
        }
        form.finish();
    }
    problems_ = in_file(file.path, findings.problems);
    append(problems_, in_file(file.path, findings.remarks));
}

RuleBook RuleBook::built_in(const Course& course) {
    constexpr std::string_view path = "lessons/rules.book";
    return {{path, resource(path)}, course};
}

const Rule* RuleBook::about(std::string_view topic) const {
    return first_where(rules_,
                       [&](const Rule& rule) { return rule.name == topic || contains(rule.topics, topic); });
}

std::vector<const Rule*> RuleBook::search(std::string_view query) const {
    const Words words = search_words(query);
    std::array<std::vector<const Rule*>, static_cast<std::size_t>(Closeness::none) + 1> by_closeness;
    for (const Rule& rule : rules_)
        by_closeness[static_cast<std::size_t>(words.empty() ? Closeness::exact : closeness_of(rule, words))]
            .push_back(&rule);

    std::vector<const Rule*> found;
    for (const Closeness closeness : {Closeness::exact, Closeness::in_name, Closeness::in_text})
        append(found, by_closeness[static_cast<std::size_t>(closeness)]);
    if (!found.empty())
        return found;

    std::vector<std::string> all_names;
    for (const Rule& rule : rules_)
        for (const Words& name : names_of(rule))
            if (!name.empty())
                all_names.push_back(join(name, " "));
    const auto meant = nearest(join(words, " "), all_names);
    return meant ? search(*meant) : found;
}

} // namespace catur
