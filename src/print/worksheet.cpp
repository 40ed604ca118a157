#include "print/worksheet.hpp"

#include "base/lists.hpp"
#include "base/resources.hpp"
#include "print/html.hpp"
#include "print/svg.hpp"

#include <fmt/format.h>

namespace catur {
namespace {

constexpr std::size_t answers_on_a_page = 12;

class Printer {
public:
    Printer(const Sheet& sheet, const Catalogue& catalogue)
        : sheet_(sheet), catalogue_(catalogue), layout_(layout_of(sheet, catalogue)),
          withholds_rule_(rule_gives_answer(sheet, catalogue)) {}

    std::string body() const {
        std::string text = svg_definitions();
        for (std::size_t version = 0; version < sheet_.versions.size(); ++version)
            text += pages(version, layout_.on_a_page(), fmt::format("exercises of-{}", layout_.on_a_page()),
                          head(version), &Printer::exercise);
        for (std::size_t version = 0; version < sheet_.versions.size(); ++version)
            text += pages(version, answers_on_a_page, "key", key_head(version), &Printer::answer);
        return text;
    }

private:
    std::string html(const Phrase& phrase) const { return as_html(phrase, catalogue_); }

    std::string heading(const Phrase& title, std::size_t version) const {
        const std::string letter = sheet_.versions.size() < 2 ? ""
                                                              : fmt::format(R"(<span class="version">{}</span>)",
                                                                            static_cast<char>('A' + version));
        return fmt::format("<h1>{}{}</h1>", letter, html(title));
    }

    std::string head(std::size_t version) const {
        const std::string score = sheet_.style.has_score_box
                                      ? fmt::format(R"(<span class="score">{} <b>/ {}</b></span>)",
                                                    html(say("paper.score")), count_of(sheet_.versions[version]))
                                      : "";
        return fmt::format(R"({}<p class="name"><span>{}</span><span>{}</span>{}</p><p class="rule">{}</p>)",
                           heading(sheet_.title, version), html(say("paper.name")), html(say("paper.class")), score,
                           withholds_rule_ ? "" : html(sheet_.rule));
    }

    std::string key_head(std::size_t version) const {
        return fmt::format(
            R"({}<p class="rule">{}</p>)", heading(say("paper.key").with("title", sheet_.title), version),
            html(Phrase::sentences({withholds_rule_ ? sheet_.rule : Phrase(), say("paper.key.note")})));
    }

    /// Longer words get smaller type and a smaller diagram.
    const char* size_of(const PaperExercise& exercise) const {
        const std::size_t length = length_of(exercise, sheet_.style, catalogue_);
        const bool is_dense = layout_.on_a_page() > SheetLayout().on_a_page();
        if (length > (is_dense ? 520U : 700U))
            return " tiny";
        return length > (is_dense ? 320U : 460U) ? " small" : "";
    }

    std::string exercise(const PaperExercise& exercise, std::size_t number) const {
        std::string choices;
        for (const Phrase& choice : exercise.choices)
            choices += "<li>" + html(choice) + "</li>";
        return fmt::format(
            R"(<div class="exercise{}">{}<h2>{}</h2><p>{}</p><p class="ask">{}</p>{}<p class="side">{}</p>{}</div>)"
            "\n",
            size_of(exercise), svg_element(exercise.diagram, {exercise.viewpoint, exercise.coordinates, true}),
            number, html(printed_words(exercise, sheet_.style, catalogue_)),
            html(printed_question(exercise, sheet_.style)), choices.empty() ? "" : "<ol>" + choices + "</ol>",
            html(Phrase::sentences({exercise.last_move, exercise.side})),
            sheet_.style.has_answer_lines ? R"(<p class="line">)" + html(say("paper.answer")) + "</p>" : "");
    }

    std::string answer(const PaperExercise& exercise, std::size_t number) const {
        return fmt::format(
            R"(<div class="answer">{}<p><span class="number">{}</span> {}</p></div>)"
            "\n",
            svg_element(exercise.answer_diagram, {exercise.viewpoint, true, true, exercise.choices.empty()}),
            number, html(key_words(exercise)));
    }

    template <class Cell>
    std::string pages(std::size_t version, std::size_t on_a_page, std::string_view kind, const std::string& head,
                      Cell cell) const {
        const std::vector<PaperExercise>& all = sheet_.versions[version];
        std::string text;
        for (std::size_t first = 0; first < all.size(); first += on_a_page) {
            text += fmt::format("<section class=\"page {}\">\n<header>{}</header>\n<div class=\"cells\">\n", kind,
                                head);
            for (std::size_t at = first; at < std::min(first + on_a_page, all.size()); ++at)
                text += (this->*cell)(all[at], at + 1);
            text += "</div>\n</section>\n";
        }
        return text;
    }

    const Sheet& sheet_;
    const Catalogue& catalogue_;
    SheetLayout layout_;
    bool withholds_rule_;
};

} // namespace

std::string worksheet(const Sheet& sheet, const Catalogue& catalogue) {
    return html_document(catalogue.plain(sheet.title), catalogue, resource("assets/print/worksheet.css"),
                         Printer(sheet, catalogue).body());
}

} // namespace catur
