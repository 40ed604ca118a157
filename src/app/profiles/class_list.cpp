#include "app/profiles/class_list.hpp"

#include "base/csv.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "notation/alphabet.hpp"

#include <set>

namespace catur {
namespace {

bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

/// "12. Sari", "3) Budi" and "• Ayu" without what stands before the name.
std::string without_bullet(const std::string& cell) {
    std::u32string points = code_points(cell);
    const std::size_t start = points.find_first_not_of(U"0123456789.)-–•* ");
    if (start != std::u32string::npos && start > 0 && points[start - 1] >= U'0' && points[start - 1] <= U'9')
        return cell; // a class, such as 4B
    return to_utf8(points.erase(0, start));
}

bool is_heading(const std::string& cell, const std::vector<std::string>& words) {
    const std::vector<std::string> parts = split(lower(cell), " .:");
    return !parts.empty() && parts.size() <= 3 && contains(words, parts.front());
}

Cells cells_of(const std::string& line, bool has_columns) {
    for (const char separator : {'\t', ';'})
        if (contains(line, separator))
            return read_csv_row(line, separator).cells;
    // A comma may be part of a name, unless a number stands beside it.
    Cells cells = read_csv_row(line, ',').cells;
    const bool are_columns =
        has_columns || cells.size() == 1 ||
        any_of(cells, [](const std::string& cell) { return has_digit(cell) && cell.size() <= 10; }) ||
        any_of(cells, [](const std::string& cell) { return is_heading(cell, {"class", "kelas"}); });
    return are_columns ? cells : Cells{line};
}

struct Columns {
    std::optional<std::size_t> name;
    std::optional<std::size_t> school_class;
};

Columns headings_in(const Cells& cells) {
    Columns columns;
    for (std::size_t at = cells.size(); at-- > 0;) {
        if (is_heading(cells[at], {"name", "names", "nama"}))
            columns.name = at;
        if (is_heading(cells[at], {"class", "kelas"}))
            columns.school_class = at;
    }
    return columns;
}

/// Without headings, the name is the first cell with words in it, and a class is a short one after it.
Columns guess_columns(const Cells& cells) {
    Columns columns;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const bool is_class = has_digit(cells[at]) && cells[at].size() <= 3;
        if (!columns.name && !is_class && !without_bullet(cells[at]).empty())
            columns.name = at;
        else if (columns.name && is_class && !columns.school_class)
            columns.school_class = at;
    }
    return columns;
}

std::string identity(const Profile& profile) {
    return folded(profile.name) + "\n" + folded(profile.school_class);
}

} // namespace

std::vector<Profile> read_class_list(std::string_view text, std::string_view school_class) {
    std::vector<std::string> lines = split(text, "\r\n");
    if (lines.size() == 1 && !has_digit(lines[0]))
        lines = split(lines[0], ",;\t");
    // In a numbered list, what stands above the first number or below the last is a title or a total.
    const auto is_numbered = [](const std::string& line) { return has_digit(trim(line).substr(0, 1)); };
    const auto is_headings = [](const std::string& line) {
        return headings_in(cells_of(line, false)).name.has_value();
    };
    if (std::count_if(lines.begin(), lines.end(), is_numbered) >= 3 && !any_of(lines, is_headings))
        lines = std::vector(std::find_if(lines.begin(), lines.end(), is_numbered),
                            std::find_if(lines.rbegin(), lines.rend(), is_numbered).base());
    std::vector<Profile> profiles;
    Columns headed;
    for (const std::string& line : lines) {
        const Cells cells = cells_of(line, headed.school_class.has_value());
        if (const Columns headings = headings_in(cells); headings.name && !headed.name) {
            headed = headings;
            profiles.clear(); // what stood above the headings was a title
            continue;
        }
        const Columns columns = headed.name ? headed : guess_columns(cells);
        const auto cell = [&](std::optional<std::size_t> at) { return at && *at < cells.size() ? cells[*at] : ""; };
        const std::string own_class = cell(columns.school_class);
        if (Profile profile = new_profile(without_bullet(tidy_name(cell(columns.name))),
                                          own_class.empty() ? school_class : own_class);
            !profile.name.empty())
            profiles.push_back(std::move(profile));
    }
    return profiles;
}

std::vector<Profile> newcomers(std::vector<Profile> listed, const std::vector<Profile>& known) {
    std::multiset<std::string> unmatched;
    for (const Profile& profile : known)
        unmatched.insert(identity(profile));
    std::erase_if(listed, [&](const Profile& profile) { return !unmatched.extract(identity(profile)).empty(); });
    return listed;
}

Phrase profile_title(const Profile& profile, const std::vector<Profile>& all) {
    int number = 1;
    for (const Profile& other : all) {
        if (other.id == profile.id)
            break;
        number += other.name == profile.name && other.school_class == profile.school_class ? 1 : 0;
    }
    const Phrase name = profile.name.empty() ? say("profile.nameless") : Phrase::literal(profile.name);
    return number == 1 ? name : say("profile.namesake").with("name", name).with("number", number);
}

Phrase title_with_class(const Profile& profile, const std::vector<Profile>& all) {
    const Phrase title = profile_title(profile, all);
    return profile.school_class.empty()
               ? title
               : say("profile.with-class").with("name", title).with("class", class_title(profile.school_class));
}

Phrase class_title(const std::string& school_class) {
    return school_class.size() > 5 ? Phrase::literal(school_class)
                                   : say("profile.class-title").with("class", school_class);
}

} // namespace catur
