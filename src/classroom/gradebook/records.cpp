#include "classroom/gradebook/records.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "store/keys.hpp"

#include <algorithm>

namespace catur {
namespace {

template <class Kind>
std::vector<Kind> all_items(Store& store, GradeItem::Kind kind) {
    const std::vector<GradeItem> items = grade_items(store, kind);
    std::vector<Kind> read;
    read.reserve(items.size());
    for (const GradeItem& item : items)
        read.push_back(Kind::from(item));
    return read;
}

} // namespace

bool is_same_class(const std::string& a, const std::string& b) {
    return a == b || folded(a) == folded(b);
}

AskedQuestion AskedQuestion::from(const GradeItem& item) {
    return {item.id,
            item.school_class,
            item.day,
            QuestionRef::from(item.details.object("question")),
            item.details.numbers("counts"),
            std::clamp(item.details.number("unnamed-misses"), 0, 9999),
            item.details.flag("revealed")};
}

void AskedQuestion::save(Store& store) const {
    GradeItem item{id, GradeItem::Kind::question, school_class, day};
    item.details.object("question", question.written())
        .numbers("counts", counts)
        .number("unnamed-misses", unnamed_misses)
        .flag("revealed", is_revealed);
    save_item(store, item);
}

std::optional<ClassAnswer> ClassAnswer::from(const Json& written) {
    if (!written.flag("answered"))
        return std::nullopt;
    return ClassAnswer{written.flag("right"), written.text("answer"), written.text("rule"), written.text("fen")};
}

Json ClassAnswer::written() const {
    Json json;
    json.flag("answered", true).flag("right", is_right).text("answer", answer);
    if (!fen.empty())
        json.text("rule", rule).text("fen", fen);
    return json;
}

PrintedSheet PrintedSheet::from(const GradeItem& item) {
    PrintedSheet sheet{item.id, item.title, item.day};
    for (const Json& version : item.details.objects("versions")) {
        std::vector<QuestionRef>& questions = sheet.versions.emplace_back();
        for (const Json& question : version.objects("questions"))
            questions.push_back(QuestionRef::from(question));
        questions.resize(sheet.versions.front().size());
    }
    if (sheet.versions.empty())
        sheet.versions.emplace_back();
    return sheet;
}

void PrintedSheet::remember(Store& store, const std::string& title,
                            const std::vector<std::vector<QuestionRef>>& versions) {
    std::vector<Json> written;
    for (const std::vector<QuestionRef>& version : versions) {
        std::vector<Json> questions;
        questions.reserve(version.size());
        for (const QuestionRef& question : version)
            questions.push_back(question.written());
        written.emplace_back().objects("questions", questions);
    }
    GradeItem item{id_in_term(store, "sheet " + digest(Json::line_of(written))), GradeItem::Kind::worksheet, "",
                   Day::today(), title};
    item.details.objects("versions", written);
    save_item(store, item);
}

SheetMark SheetMark::from(const Json& written, const PrintedSheet& sheet) {
    SheetMark mark{.missed = written.numbers("missed"),
                   .version = std::clamp(written.number("version"), 0, count_of(sheet.versions) - 1)};
    mark.day = Day::parse(written.text("day")).value_or(sheet.day);
    std::erase_if(mark.missed, [&](int number) { return number < 1 || number > sheet.length(); });
    if (written.flag("marked"))
        mark.score = std::clamp(written.number("score"), 0, sheet.length());
    return mark;
}

Json SheetMark::written() const {
    Json json;
    json.flag("marked", score.has_value())
        .number("score", score.value_or(0))
        .numbers("missed", missed)
        .number("version", version)
        .text("day", day.iso());
    return json;
}

Assignment Assignment::of(Store& store, const Lesson& lesson, const std::string& title,
                          const std::string& school_class) {
    Assignment set{random_id(), lesson.name, title, school_class, Day::today(), Day::today() + 7};
    for (const Assignment& earlier : assignments(store))
        if (earlier.lesson == lesson.name && is_same_class(earlier.school_class, school_class))
            set.id = earlier.id;
    for (const Step& step : lesson.steps)
        if (step.is_exercise())
            set.exercises.push_back({step.name, step.credit.value_or(Credit())});
    return set;
}

Assignment Assignment::from(const GradeItem& item) {
    Assignment set{item.id,    item.details.text("lesson"),
                   item.title, item.school_class,
                   item.day,   Day::parse(item.details.text("due")).value_or(item.day)};
    for (const Json& each : item.details.objects("exercises"))
        set.exercises.push_back({each.text("step"), {each.text("source-lesson"), each.text("source-step")}});
    return set;
}

void Assignment::save(Store& store) const {
    std::vector<Json> written;
    for (const Exercise& each : exercises)
        written.emplace_back()
            .text("step", each.step)
            .text("source-lesson", each.source.lesson)
            .text("source-step", each.source.step);
    GradeItem item{id, GradeItem::Kind::homework, school_class, set_on, title};
    item.details.text("lesson", lesson).text("due", due.iso()).objects("exercises", written);
    save_item(store, item);
}

bool Assignment::is_for(const Profile& pupil) const {
    return school_class.empty() || is_same_class(school_class, pupil.school_class);
}

Score Assignment::progress_of(const StarsByLesson& stars) const {
    const auto is_solved = [&](const std::string& key, const std::string& step) {
        return stars.contains(key) && stars.at(key).contains(step);
    };
    const std::string key = LessonKey{lesson, true}.stored();
    Score score{.of = count_of(exercises)};
    for (const Exercise& each : exercises)
        score.got += is_solved(key, each.step) || is_solved(each.source.lesson, each.source.step) ? 1 : 0;
    return score;
}

std::string Overrides::item_id(Store& store) {
    return id_in_term(store, "report");
}

Overrides Overrides::from(const Json& written) {
    return {written.flag("marked") ? std::optional(std::clamp(written.number("mark"), 0, 100)) : std::nullopt,
            written.text("comment")};
}

void Overrides::save(Store& store, const std::string& pupil) const {
    const std::string id = item_id(store);
    save_item(store, {id, GradeItem::Kind::report, "", Day::today()});
    save_entry(store, pupil, id,
               Json().flag("marked", mark.has_value()).number("mark", mark.value_or(0)).text("comment", comment));
}

std::vector<PrintedSheet> printed_sheets(Store& store) {
    return all_items<PrintedSheet>(store, GradeItem::Kind::worksheet);
}

std::vector<Assignment> assignments(Store& store) {
    return all_items<Assignment>(store, GradeItem::Kind::homework);
}

Gradebook Gradebook::read(Store& store) {
    Gradebook book{current_term(store),
                   Overrides::item_id(store),
                   {},
                   all_items<AskedQuestion>(store, GradeItem::Kind::question),
                   printed_sheets(store),
                   assignments(store)};
    for (const GradeItem& meeting : grade_items(store, GradeItem::Kind::meeting))
        book.meetings.emplace_back(meeting.id, meeting.day);
    return book;
}

std::vector<std::pair<const AskedQuestion*, ClassAnswer>> Gradebook::answers_in(const GradeEntries& entries) const {
    std::vector<Day> away;
    for (const auto& [id, day] : meetings)
        if (entries.contains(id) && entries.at(id).flag("away"))
            away.push_back(day);
    std::vector<std::pair<const AskedQuestion*, ClassAnswer>> answers;
    for (const AskedQuestion& asked : questions)
        if (auto answer = entries.contains(asked.id) ? ClassAnswer::from(entries.at(asked.id)) : std::nullopt;
            answer && !contains(away, asked.day))
            answers.emplace_back(&asked, std::move(*answer));
    return answers;
}

} // namespace catur
