#include "base/script_writer.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

#include <map>
#include <set>
#include <utility>

namespace catur {
namespace {

std::string heading_of(const Section& section) {
    return "== " + section.kind + (section.name.empty() ? "" : " " + section.name) + "\n";
}

std::string lines_of(const Field& field, const std::string& indent) {
    std::string text = indent + field.key + ":";
    for (const Row& row : field.rows)
        text += (&row == field.rows.data() ? " " : "\n" + (row.text.empty() ? "" : indent + "  ")) + row.text;
    return text + "\n";
}

class Rewriter {
public:
    Rewriter(std::string_view original, const Script& edited) : script_(read_script(original)) {
        for (std::size_t start = 0; start < original.size();) {
            const std::size_t end = std::min(original.find('\n', start), original.size());
            lines_.push_back(original.substr(start, end - start));
            start = end + 1;
        }
        note_kept(edited.header);
        for (const Section& section : edited.sections)
            note_kept(section);
        index(script_.header);
        for (const Section& section : script_.sections)
            index(section);
        orphans_ += lines(read_to_ + 1, count_of(lines_));
    }

    void write_fields(const Section& section) {
        // A line that is indented more than the one above would continue it.
        const Field* old =
            first_where(section.fields, [&](const Field& each) { return items_.contains(each.line); });
        const std::string_view first = old != nullptr ? lines_[old->line - 1] : "";
        const std::string indent(first.substr(0, first.find_first_not_of(" \t")));
        for (const Field& field : section.fields)
            write(field.line, lines_of(field, ""), lines_of(field, indent));
    }

    void write_heading(const Section& section) {
        const auto old = items_.find(section.line);
        const bool is_in_place = old != items_.end() && old->second.follows == written_to_;
        if (!is_in_place && !text_.empty() && (old == items_.end() || !old->second.lead.starts_with('\n')))
            text_ += '\n';
        write(section.line, heading_of(section), heading_of(section));
    }

    std::string finish() { return text_ + orphans_; }

private:
    /// A heading or a field of the original.
    struct Item {
        std::string lead;    ///< the comments and blank lines above it
        std::string meaning; ///< as we would write it
        int follows = 0;     ///< the last line of the item above
        int last = 0;
    };

    std::string lines(int first, int last, bool only_comments = false) const {
        std::string text;
        for (int line = first; line <= last; ++line)
            if (const std::string_view each = lines_[line - 1];
                !only_comments || trim(each).starts_with("# ") || each.starts_with('#'))
                text += std::string(each) + '\n';
        return text;
    }

    void note_kept(const Section& section) {
        kept_.insert(section.line);
        for (const Field& field : section.fields)
            kept_.insert(field.line);
    }

    void index(const Section& section) {
        if (section.line > 0)
            index(section.line, section.line, heading_of(section));
        for (const Field& field : section.fields)
            index(field.line, field.rows.empty() ? field.line : field.rows.back().line, lines_of(field, ""));
    }

    /// The comments of what has been taken out go to whatever followed it.
    void index(int line, int last, std::string meaning) {
        if (kept_.contains(line))
            items_[line] = {std::exchange(orphans_, {}) + lines(read_to_ + 1, line - 1), std::move(meaning),
                            read_to_, last};
        else
            orphans_ += lines(read_to_ + 1, last, true);
        read_to_ = last;
    }

    void write(int line, const std::string& meaning, const std::string& fresh) {
        const auto old = items_.find(line);
        if (old == items_.end()) {
            text_ += fresh;
            return;
        }
        const Item& item = old->second;
        text_ +=
            item.lead + (item.meaning == meaning ? lines(line, item.last) : lines(line, item.last, true) + fresh);
        written_to_ = item.last;
    }

    Script script_;
    std::vector<std::string_view> lines_;
    std::set<int> kept_;
    std::map<int, Item> items_;
    std::string orphans_;
    std::string text_;
    int read_to_ = 0;
    int written_to_ = 0;
};

} // namespace

Field field_of(std::string key, std::string_view text) {
    Field field{.key = std::move(key)};
    for (const std::string& paragraph : split(text, "\r\n")) {
        const std::string row = join(split(plain_spaces(paragraph)), " ");
        if (row.empty())
            continue;
        // On a line of its own, it would be read as a comment or a heading.
        if (!field.rows.empty() && (row.starts_with('#') || plain_symbols(row).starts_with("=="))) {
            field.rows.back().text += " " + row;
            continue;
        }
        if (!field.rows.empty())
            field.rows.emplace_back();
        field.rows.push_back({0, row});
    }
    return field;
}

const Field* field_in(const Section& section, std::string_view key) {
    return first_where(section.fields, [&](const Field& field) { return field.key == key; });
}

std::string_view base_of(std::string_view key) {
    return key.substr(0, key.find('.'));
}

Section on_line(Section section, int line) {
    section.line = line;
    for (Field& field : section.fields) {
        field.line = line;
        for (Row& row : field.rows)
            row.line = line;
    }
    return section;
}

std::string write_section(const Section& section) {
    std::string text = heading_of(section);
    for (const Field& field : section.fields)
        text += lines_of(field, "");
    return text;
}

Section read_section(std::string_view text) {
    Script script = read_script(text);
    return script.sections.empty() ? Section() : on_line(std::move(script.sections.front()), 0);
}

std::string rewrite_script(std::string_view original, const Script& edited) {
    Rewriter rewriter(original, edited);
    rewriter.write_fields(edited.header);
    for (const Section& section : edited.sections) {
        rewriter.write_heading(section);
        rewriter.write_fields(section);
    }
    return rewriter.finish();
}

} // namespace catur
