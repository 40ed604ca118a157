#pragma once

#include "app/library/rule_book.hpp"
#include "lesson/run/runner.hpp"

namespace catur {

/// The rule book as it lies open: the search, and the page.
class RuleBrowser {
public:
    /// Read when first asked for, to keep the start quick.
    const RuleBook& book(const Course& course);

    /// Empty until the book has been read.
    std::span<const Rule> pages() const { return book_ ? book_->rules() : std::span<const Rule>(); }

    const std::string& query() const { return query_; }
    const std::vector<const Rule*>& found() const { return found_; }
    void search(const Course& course, const std::string& query);

    /// The page that was opened last, or null.
    const Rule* rule() const { return rule_; }
    const Runner* runner() const { return runner_ ? &*runner_ : nullptr; }
    /// False if no rule is about that.
    bool open(const Course& course, std::string_view topic);
    bool act(const Action& action);

private:
    std::optional<RuleBook> book_;
    std::string query_;
    std::vector<const Rule*> found_;
    const Rule* rule_ = nullptr;
    std::optional<Runner> runner_;
};

} // namespace catur
