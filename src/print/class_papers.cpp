#include "print/class_papers.hpp"

#include "base/resources.hpp"
#include "base/text.hpp"
#include "print/html.hpp"
#include "print/svg.hpp"

#include <fmt/format.h>

namespace catur {
namespace {

std::string table_html(const PaperTable& table, const Catalogue& catalogue) {
    const auto row = [&](const std::vector<Phrase>& cells, const char* tag) {
        std::string html = "<tr>";
        for (const Phrase& cell : cells)
            html += fmt::format("<{0}>{1}</{0}>", tag, as_html(cell, catalogue));
        return html + "</tr>\n";
    };
    std::string html = fmt::format("<h2>{}</h2>\n", as_html(table.title, catalogue));
    if (!table.rows.empty()) {
        html += "<table><thead>" + row(table.headings, "th") + "</thead>\n";
        for (const std::vector<Phrase>& cells : table.rows)
            html += row(cells, "td");
        html += "</table>\n";
    }
    return html + fmt::format("<p class=\"note\">{}</p>\n", as_html(table.note, catalogue));
}

std::string list_html(const char* key, const std::vector<Phrase>& items, const Catalogue& catalogue) {
    std::string html;
    for (const Phrase& item : items)
        html += "<li>" + as_html(item, catalogue) + "</li>";
    return fmt::format("<div><h2>{}</h2>{}</div>\n", as_html(say(key), catalogue),
                       items.empty() ? "<p>" + as_html(say(std::string(key) + ".none"), catalogue) + "</p>"
                                     : "<ul>" + html + "</ul>");
}

std::string piece_picture(const char* piece) {
    return fmt::format(R"(<svg viewBox="0 0 100 100"><use xlink:href="#{}"/></svg>)", piece);
}

} // namespace

std::string pupil_pages(const Phrase& title, const std::vector<PupilPage>& pages, const Catalogue& catalogue) {
    const auto html = [&](const Phrase& phrase) { return as_html(phrase, catalogue); };
    std::string body = svg_definitions();
    for (const PupilPage& page : pages) {
        body += fmt::format(
            R"(<section class="page"><header>{}<div><h1>{}</h1><p>{}</p></div><p class="mark">{}<b>{}</b></p></header>)",
            piece_picture("black-knight"), html(page.name), html(page.subtitle), html(say("marks.mark")),
            html(page.mark));
        body += fmt::format(R"(<p class="sentence">{}</p><div class="lists">{}{}</div>{})", html(page.sentence),
                            list_html("marks.can-do", page.can_do, catalogue),
                            list_html("marks.to-practise", page.to_practise, catalogue),
                            table_html(page.working, catalogue));
        body += fmt::format("<footer><p>{}</p><p>{}</p></footer></section>\n", html(say("marks.parent")),
                            html(say("marks.teacher")));
    }
    return html_document(catalogue.plain(title), catalogue, resource("assets/print/report.css"), body);
}

std::string certificates(const Phrase& title, const std::vector<Certificate>& all, const Catalogue& catalogue) {
    const auto html = [&](const Phrase& phrase) { return as_html(phrase, catalogue); };
    std::string pieces;
    for (const char* piece :
         {"white-rook", "black-knight", "white-bishop", "black-king", "white-queen", "black-pawn", "white-rook"})
        pieces += piece_picture(piece);
    std::string body = svg_definitions();
    for (const Certificate& each : all) {
        const bool is_long = code_points(catalogue.plain(each.name)).size() > 20;
        // The chequered border is a dashed line, since browsers leave backgrounds off the paper.
        body +=
            R"(<section class="page"><svg class="frame" viewBox="0 0 273 183"><rect x="1.5" y="1.5" width="270" height="180"/>)"
            R"(<rect x="4.5" y="4.5" width="264" height="174"/><rect x="9" y="9" width="255" height="165"/></svg>)";
        body += fmt::format(
            R"(<div class="pieces">{}</div><h1>{}</h1><p>{}</p><h2 class="{}">{}</h2><p>{}</p><p class="deed">{}</p><p class="honour">{}</p>)",
            pieces, html(say("certificate.title")), html(say("certificate.to")), is_long ? "long" : "",
            html(each.name), html(each.school_class), html(each.deed), html(each.honour));
        body += fmt::format("<footer><p>{}</p><p>{}</p></footer></section>\n", html(each.date),
                            html(say("marks.teacher")));
    }
    return html_document(catalogue.plain(title), catalogue, resource("assets/print/certificate.css"), body);
}

std::string table_pages(const Phrase& title, const std::vector<PaperTable>& tables, const Catalogue& catalogue) {
    std::string body;
    for (const PaperTable& table : tables)
        body += fmt::format("<section class=\"page tables\"><h1>{}</h1>\n{}</section>\n", as_html(title, catalogue),
                            table_html(table, catalogue));
    return html_document(catalogue.plain(title), catalogue, resource("assets/print/report.css"), body);
}

} // namespace catur
