#pragma once

#include "base/phrase.hpp"
#include "language/catalogue.hpp"

#include <string>
#include <vector>

namespace catur {

// The printed pages of a term's end and of a tournament, each as one HTML file.

struct PaperTable {
    Phrase title;
    std::vector<Phrase> headings;
    std::vector<std::vector<Phrase>> rows;
    Phrase note; ///< below it
};

struct PupilPage {
    Phrase name;
    Phrase subtitle;
    Phrase mark;
    PaperTable working;
    std::vector<Phrase> can_do;
    std::vector<Phrase> to_practise;
    Phrase sentence;
};

struct Certificate {
    Phrase name;
    Phrase school_class;
    Phrase deed;
    Phrase honour; ///< a place in a tournament, if they have one
    Phrase date;
};

/// A page for each.
std::string pupil_pages(const Phrase& title, const std::vector<PupilPage>& pages, const Catalogue& catalogue);
std::string certificates(const Phrase& title, const std::vector<Certificate>& all, const Catalogue& catalogue);
/// Each table begins a page, under the title.
std::string table_pages(const Phrase& title, const std::vector<PaperTable>& tables, const Catalogue& catalogue);

} // namespace catur
