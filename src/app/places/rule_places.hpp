#pragma once

#include "app/library/rule_book.hpp"
#include "app/places/place.hpp"
#include "lesson/run/runner.hpp"

namespace catur {

class RuleListPlace : public Place {
public:
    RuleListPlace(const RuleBook& book, const std::string& query) : Place(Screen::rule_list), book_(book) {
        search(query);
    }

    const std::string& query() const { return query_; }
    const std::vector<const Rule*>& found() const { return found_; }
    void search(const std::string& query);

    void write(Json& written) const override { written.text("query", query_); }

private:
    const RuleBook& book_;
    std::string query_;
    std::vector<const Rule*> found_;
};

/// A page of the rule book, with its live board.
class RulePlace : public Place {
public:
    /// `runner` is as it was written down, or empty.
    RulePlace(const Rule& rule, const Json& runner)
        : Place(Screen::rule), rule_(rule), material_{Material::Kind::rule, rule.name},
          runner_(rule.page, {}, runner) {}

    const Rule& rule() const { return rule_; }

    std::optional<Link> link() const override { return Link{"rule", rule_.name}; }
    const Scene* scene() const override { return &runner_.scene(); }
    const Runner* runner() const override { return &runner_; }
    const Material* material() const override { return &material_; }
    void write(Json& written) const override {
        written.text("rule", rule_.name).object("runner", runner_.written());
    }
    Outcome act(const Action& action) override;

private:
    const Rule& rule_;
    Material material_;
    Runner runner_;
};

} // namespace catur
