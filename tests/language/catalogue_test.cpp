#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "language/glyphs.hpp"
#include "support/support.hpp"

#include <set>

namespace catur::test {
namespace {

/// Whatever stands between `open` and `close` in `text`.
std::set<std::string> enclosed(const std::string& text, const std::string& open, char close) {
    std::set<std::string> found;
    for (std::size_t at = text.find(open); at != std::string::npos; at = text.find(open, at + 1))
        found.insert(lower(text.substr(at + open.size(), text.find(close, at + open.size()) - at - open.size())));
    return found;
}

} // namespace

TEST_CASE("every entry is well formed and drawable, and the complete languages have them all") {
    const Catalogue reference("en");
    for (const std::string& code : language_codes()) {
        for (const Resource& file : resources_under("assets/languages/" + code))
            CHECK_MESSAGE(read_script(file.bytes).problems.empty(), file.path);
        const Catalogue catalogue(code);
        if (contains(complete_languages, code))
            CHECK(catalogue.entries().size() == reference.entries().size());
        for (const auto& [key, text] : catalogue.entries()) {
            INFO(code, " ", key);
            REQUIRE(reference.entries().contains(key));
            std::set<std::string> slots = enclosed(text, "{", '}');
            CHECK(slots == enclosed(reference.entries().at(key), "{", '}'));
            CHECK(std::count(text.begin(), text.end(), '*') % 4 == 0);
            CHECK(all_of(code_points(text), has_glyph));
        }
    }
}

TEST_CASE("every key that the source names is in the catalogue") {
    const Catalogue catalogue("en");
    std::set<std::string> groups;
    for (const auto& [key, text] : catalogue.entries())
        groups.insert(key.substr(0, key.find('.') + 1));
    int checked = 0;
    for (const auto& file : files_below(source_path("src"), {".cpp"})) {
        const std::string source = file_text(file);
        for (const std::string& group : groups) {
            for (const std::string& rest : enclosed(source, '"' + group, '"')) {
                // A key may be only the start of one that is put together at run time.
                const auto entry = catalogue.entries().lower_bound(group + rest);
                CHECK_MESSAGE((entry != catalogue.entries().end() && entry->first.starts_with(group + rest)), group,
                              rest);
                ++checked;
            }
        }
    }
    CHECK(checked > 300);
}

TEST_CASE("a user's text stays text") {
    const Phrase words = say("typed.not-a-square").with("text", "**{text}** %s \x1b[2J");
    CHECK(english(words).starts_with("“**{text}** %s ?[2J”"));
}

TEST_CASE("lists, plurals and capitals follow the language") {
    const Phrase list = Phrase::all_of({Phrase::literal("a"), Phrase::literal("b"), Phrase::literal("c")});
    CHECK(english(list) == "a, b and c");
    CHECK(indonesian(list) == "a, b, dan c");
    CHECK(english(say("check.lessons").with("count", 1)) == "1 lesson");
    CHECK(indonesian(Phrase::move("Nxe8=Q")) == "Kxe8=M");
    CHECK(english(say("why.titled").with("title", "well").with("text", "e4 is free")) == "Well. e4 is free");
}

TEST_CASE("an edition's entry stands in for the usual one") {
    Catalogue catalogue("en", {{"a.words", "saved: In {file}.\nsaved.browser: Downloaded.\nopen: {file"}});
    catalogue.prefer("browser");
    CHECK(catalogue.plain(say("saved").with("file", "a")) == "Downloaded.");
    CHECK_THROWS_AS(catalogue.plain(say("open").with("file", "a")), std::out_of_range);
}

TEST_CASE("a language that lacks an entry, spoils one or lacks a lesson's words falls back on English") {
    Catalogue dutch("nl",
                    {{"a.words", "lesson.next: Volgende\nlesson.up: {titel}\ncheck.lessons: {count} lessen"}});
    CHECK(dutch.plain(say("lesson.next")) == "Volgende");
    CHECK(dutch.plain(say("lesson.skip")) == "Skip");
    CHECK(dutch.plain(say("lesson.up").with("title", "A")) == "‹ A");
    CHECK(dutch.plain(say("check.lessons").with("count", 1)) == "1 lessen");
    CHECK(dutch.plain(Phrase::move("Nf3")) == "Nf3");
    CHECK(dutch.plain(built_in_course().find("rook")->title) == english(built_in_course().find("rook")->title));
    dutch.prefer("browser");
    CHECK(dutch.plain(say("file.saved").with("file", "a")) == "a is in your downloads.");
}

TEST_CASE("names match in any letter case, and begin with a capital, beyond ASCII too") {
    CHECK(folded("ÉLAN Ðặng") == folded("e\u0301lan ðẶNG"));
    CHECK(english(say("text.choice").with("number", 1).with("label", "élan")) == "1. Élan");
}

TEST_CASE("a locale picks the language") {
    CHECK(language_of_locale("id_ID.UTF-8") == "id");
    CHECK(language_of_locale("fr_FR") == "en");
    CHECK(language_of_locale("") == "en");
}

} // namespace catur::test
