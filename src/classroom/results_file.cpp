#include "classroom/results_file.hpp"

#include "base/encoding.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

#include <charconv>

namespace catur {

// One record a line, with tabs between its fields. The last line counts the records, which shows a file cut short.

namespace {

using Fields = std::vector<std::string_view>;

class Writer {
public:
    void record(std::initializer_list<std::string> fields) {
        for (std::string field : fields) {
            // Reading trims each field, so writing does too.
            std::replace_if(field.begin(), field.end(), [](unsigned char letter) { return letter < ' '; }, ' ');
            text_.append(trim(field)) += '\t';
        }
        text_.back() = '\n';
        ++records_;
    }

    std::string finish() {
        record({"end", std::to_string(records_)});
        return std::move(text_);
    }

private:
    std::string text_;
    int records_ = 0;
};

/// An editor may have trimmed the empty fields at the end, so there are always enough.
void cut_fields(std::string_view line, Fields& fields) {
    constexpr std::size_t most_fields = 13;
    fields.assign(most_fields, {});
    for (std::size_t at = 0; at < most_fields && !line.empty(); ++at) {
        const std::size_t end = std::min(line.find('\t'), line.size());
        fields[at] = trim(line.substr(0, end));
        line.remove_prefix(std::min(end + 1, line.size()));
    }
}

std::optional<std::int64_t> wide_number(std::string_view text) {
    constexpr std::int64_t largest = std::int64_t{1} << 50;
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && number > -largest && number < largest
               ? std::optional(number)
               : std::nullopt;
}

bool read_attempt(const Fields& fields, PupilResults& pupil) {
    const auto number = wide_number(fields[1]);
    const auto tag = wide_number(fields[2]);
    const auto time = wide_number(fields[3]);
    const auto outcome = answer_outcome_named(fields[4]);
    const auto rating = whole_number(fields[9]);
    if (!number || !tag || !time || !outcome || !rating)
        return false;
    pupil.attempts.push_back({std::string(fields[6]), std::string(fields[7]), std::string(fields[8]), *rating,
                              *outcome, fields[5] == "1", std::string(fields[10]), std::string(fields[12]),
                              std::string(fields[11]), *number, *tag, *time});
    return true;
}

bool read_record(const Fields& fields, std::vector<PupilResults>& pupils) {
    if (fields[0] == "pupil") {
        const auto renamings = whole_number(fields[2]);
        pupils.push_back(
            {{std::string(fields[1]), tidy_name(fields[3]), tidy_name(fields[4]), renamings.value_or(0)}});
        return renamings && *renamings < 1'000'000 && fields[1].size() == 32 &&
               fields[1].find_first_not_of("0123456789abcdef") == std::string_view::npos;
    }
    if (pupils.empty())
        return false;
    if (fields[0] == "setting") {
        pupils.back().settings[std::string(fields[1])] = fields[2];
        return true;
    }
    if (fields[0] == "stars") {
        const int stars = pupils.back().stars[std::string(fields[1])][std::string(fields[2])] =
            whole_number(fields[3]).value_or(0);
        return stars >= 1 && stars <= 3;
    }
    return fields[0] == "attempt" && read_attempt(fields, pupils.back());
}

} // namespace

PupilResults results_of(Store& store, const Profile& profile) {
    return {profile, settings_of(store, profile.id), stars_of(store, profile.id), attempts_of(store, profile.id)};
}

void merge_results(Store& store, const PupilResults& results) {
    const std::string& id = results.profile.id;
    const std::int64_t last = results.attempts.empty() ? 0 : results.attempts.back().number;
    store.together([&] {
        save_profile(store, results.profile);
        // Settings are the file's only if it has come further than this computer.
        for (const auto& [key, value] : results.settings)
            store.write({"INSERT INTO settings (profile, key, value) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET "
                         "value = ?3 "
                         "WHERE ?4 > (SELECT coalesce(max(number), 0) FROM attempts WHERE profile = ?1)",
                         {id, key, value, last}});
        for (const auto& [lesson, steps] : results.stars)
            for (const auto& [step, stars] : steps)
                save_stars(store, id, lesson, step, stars);
        for (const LoggedAttempt& attempt : results.attempts)
            restore_attempt(store, id, attempt);
    });
}

std::string write_results(const std::vector<PupilResults>& pupils) {
    using std::to_string;
    Writer writer;
    writer.record({std::string(results_signature), to_string(results_format)});
    for (const auto& [profile, settings, stars, attempts] : pupils) {
        writer.record({"pupil", profile.id, to_string(profile.renamings), profile.name, profile.school_class});
        for (const auto& [key, value] : settings)
            writer.record({"setting", key, value});
        for (const auto& [lesson, steps] : stars)
            for (const auto& [step, earned] : steps)
                writer.record({"stars", lesson, step, to_string(earned)});
        for (const LoggedAttempt& each : attempts)
            writer.record({"attempt", to_string(each.number), to_string(each.tag), to_string(each.time),
                           std::string(name(each.outcome)), each.is_first ? "1" : "0", each.lesson, each.step,
                           each.theme, to_string(each.rating), each.rule, each.answer, each.fen});
    }
    return writer.finish();
}

Result<std::vector<PupilResults>, Problem> read_results(std::string_view bytes) {
    auto decoded = decode_text(bytes);
    if (!decoded)
        return Problem{0, decoded.error()};
    std::replace_if(
        decoded->begin(), decoded->end(),
        [](unsigned char letter) { return letter < ' ' && letter != '\t' && letter != '\n'; }, ' ');
    std::vector<PupilResults> pupils;
    Fields fields;
    int line = 0;
    int records = 0;
    for (std::string_view rest = *decoded; !rest.empty();) {
        const std::size_t end = std::min(rest.find('\n'), rest.size());
        cut_fields(rest.substr(0, end), fields);
        rest.remove_prefix(std::min(end + 1, rest.size()));
        ++line;
        if (fields[0].empty())
            continue;
        if (records == 0 && (fields[0] != results_signature || !whole_number(fields[1])))
            return Problem{0, say("results.not-results")};
        if (records == 0 && whole_number(fields[1]) > results_format)
            return Problem{0, say("results.newer")};
        if (fields[0] == "end" && whole_number(fields[1]) == records && trim(rest).empty())
            return pupils;
        if (records > 0 && !read_record(fields, pupils))
            return rest.empty() ? Problem{0, say("results.cut-short")} : Problem{line, say("results.damaged")};
        ++records;
    }
    return Problem{0, say(records == 0 ? "results.not-results" : "results.cut-short")};
}

} // namespace catur
