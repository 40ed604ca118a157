#include "classroom/class_cells.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <vector>

namespace catur {
namespace {

using Words = std::vector<std::string>;

Words words_in(const std::string& cell) {
    return split(lower(cell), " .,:;/_-()*\n");
}

} // namespace

bool has_digit(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos;
}

std::string without_bullet(const std::string& cell) {
    std::u32string points = code_points(cell);
    const std::size_t start = points.find_first_not_of(U"0123456789.)-–•* ");
    if (start != std::u32string::npos && start > 0 && points[start - 1] >= U'0' && points[start - 1] <= U'9')
        return cell;
    return to_utf8(points.erase(0, start));
}

std::string bare_name(const std::string& cell) {
    std::u32string points = code_points(without_bullet(cell));
    const auto is_picture = [](char32_t point) {
        return (point >= 0x2600 && point < 0x2800) || point == 0xFE0F || (point >= 0x1F000 && point < 0x20000);
    };
    while (!points.empty() && (points.back() == U' ' || is_picture(points.back())))
        points.pop_back();
    std::string name = to_utf8(points);
    for (const std::string_view ending : {" (L)", " (P)", " - L", " - P"})
        if (name.ends_with(ending))
            name.resize(name.size() - ending.size());
    return name;
}

ClassTable::Use use_of_heading(const std::string& cell) {
    static const Words fillers{"no", "lengkap", "peserta", "didik", "anak", "full", "of", "s", "saat", "ini"};
    static const Words people{"siswa",  "siswi",   "murid",   "pd",       "pupil",
                              "pupils", "pupil's", "student", "students", "student's"};
    Words words = cell.size() < 40 ? words_in(cell) : Words();
    // "Didik" alone is a boy's name.
    const bool names_pupil =
        any_of(words, [](const std::string& word) { return contains(people, word) || word == "peserta"; });
    std::erase_if(words, [](const std::string& word) { return contains(fillers, word) || contains(people, word); });
    const std::string rest = join(words, " ");
    if (contains(Words{"nama", "name", "names", "first name", "firstname", "given name", "forename", "nama depan"},
                 rest) ||
        (rest.empty() && names_pupil && !contains(words_in(cell), "no")))
        return ClassTable::Use::name;
    if (contains(Words{"last name", "lastname", "surname", "family name", "nama belakang"}, rest))
        return ClassTable::Use::surname;
    return contains(Words{"kelas", "kls", "rombel", "nama rombel", "nama kelas", "rombongan belajar",
                          "tingkat rombel", "class", "class name", "grade", "form", "homeroom"},
                    rest)
               ? ClassTable::Use::school_class
               : ClassTable::Use::none;
}

bool is_headings(const Cells& cells) {
    const auto name = std::find_if(cells.begin(), cells.end(), [](const std::string& cell) {
        return use_of_heading(cell) == ClassTable::Use::name;
    });
    // "Nama : Ibu Sri" above a list is a label.
    return name != cells.end() && !has_digit(cells.front().substr(0, 1)) &&
           (name + 1 == cells.end() || !(name + 1)->starts_with(':'));
}

bool looks_like_class(const std::string& cell) {
    const Words words = words_in(cell);
    if (words.empty() || cell.size() > 12)
        return false;
    const std::string& first = words.front();
    const bool is_roman = first.find_first_not_of("ivx") == std::string::npos;
    return (words.size() > 1 && (first == "kelas" || first == "class" || is_roman)) ||
           (cell.size() <= 4 && has_digit(first.substr(0, 1)) && words.back().back() >= 'a' &&
            words.back().back() <= 'z');
}

bool looks_like_name(const std::string& cell) {
    const std::string bare = without_bullet(cell);
    return code_points(bare).size() > 1 && !has_digit(bare.substr(0, 1)) && !looks_like_class(cell);
}

bool is_about_the_list(const std::string& cell) {
    static const Words openings{"daftar", "kelas",      "class",  "jumlah",
                                "total",  "mengetahui", "kepala", "keterangan"};
    const Words words = words_in(cell);
    return (!words.empty() && contains(openings, words.front())) || use_of_heading(cell) != ClassTable::Use::none;
}

std::string class_in_title(const Cells& cells) {
    const Words words = split(join(cells, " "), " :");
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const std::string& next = words[at + 1];
        const bool is_number = has_digit(next) || next.find_first_not_of("IVX") == std::string::npos;
        if (!contains(Words{"kelas", "class", "rombel"}, lower(words[at])) || !is_number)
            continue;
        return at + 2 < words.size() && words[at + 2].size() == 1 && words[at + 2] >= "A"
                   ? next + " " + words[at + 2]
                   : next;
    }
    return {};
}

} // namespace catur
