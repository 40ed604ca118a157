#include "classroom/results_file.hpp"

#include "base/csv.hpp"
#include "base/encoding.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"

#include <charconv>

namespace catur {

// One record a line, with tabs between its fields. The last line counts the records, which shows a file cut short.

namespace {

using Fields = std::vector<std::string_view>;

constexpr std::size_t most_fields = 13;

/// What follows the signature, if the line begins with that.
std::optional<char> separator_in(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t\""), line.size()));
    if (lower(line.substr(0, results_signature.size())) != results_signature)
        return std::nullopt;
    line.remove_prefix(results_signature.size());
    const std::size_t next = line.find_first_not_of(" \"");
    if (next != std::string_view::npos && contains(std::string_view("\t,;"), line[next]))
        return line[next];
    // Not a file's name or a sentence, which a chat may have put above it.
    return line.starts_with(' ') && whole_number(trim(line)) ? std::optional(' ') : std::nullopt;
}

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
    if (!number || !tag || !time || !outcome || !rating || (fields[5] != "0" && fields[5] != "1"))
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
        return renamings && *renamings < 1'000'000 && is_profile_id(fields[1]);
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

std::string_view take_line(std::string_view& text) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    const std::string_view line = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return line;
}

/// Reads one set of results, from its signature to its end.
class ResultsReader {
public:
    ResultsReader(std::string_view& rest, int& line, char separator)
        : rest_(rest), line_(line), separator_(separator) {}

    std::optional<Problem> read(std::string_view signature_line, std::vector<PupilResults>& all) {
        if (separator_ == ' ')
            return Problem{line_, say("results.no-tabs")};
        cut(trim(signature_line));
        if (!whole_number(fields_[1]))
            return Problem{0, say("results.not-results")};
        if (whole_number(fields_[1]) > results_format)
            return Problem{0, say("results.newer")};
        std::vector<PupilResults> pupils;
        for (int records = 1; !rest_.empty(); records += fields_[0].empty() ? 0 : 1) {
            ++line_;
            cut(take_line(rest_));
            if (fields_[0] == "end" && whole_number(fields_[1]) == records) {
                std::move(pupils.begin(), pupils.end(), std::back_inserter(all));
                return std::nullopt;
            }
            if (!fields_[0].empty() && !read_record(fields_, pupils) && !rest_.empty())
                return Problem{line_, say(separator_ == '\t' ? "results.damaged" : "results.changed")};
        }
        return Problem{0, say("results.cut-short")};
    }

private:
    void cut(std::string_view line) {
        // Our own lines are never quoted as a whole, and a quote in them is part of a name.
        if (separator_ == '\t' && !line.starts_with('"'))
            return cut_fields(line, fields_);
        cells_ = read_csv_row(line, separator_).cells;
        fields_.assign(cells_.begin(), cells_.end());
        fields_.resize(most_fields);
    }

    std::string_view& rest_;
    int& line_;
    char separator_;
    Cells cells_;
    Fields fields_;
};

} // namespace

bool starts_results(std::string_view line) {
    return separator_in(line).has_value();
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
    bool has_signature = false;
    int line = 0;
    for (std::string_view rest = *decoded; !rest.empty();) {
        ++line;
        const std::string_view text = take_line(rest);
        const auto separator = separator_in(text);
        if (!separator)
            continue;
        has_signature = true;
        if (auto problem = ResultsReader(rest, line, *separator).read(text, pupils))
            return std::move(*problem);
    }
    if (!has_signature)
        return Problem{0, say("results.not-results")};
    return pupils;
}

} // namespace catur
