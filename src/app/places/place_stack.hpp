#pragma once

#include "app/outcome.hpp"

#include <functional>

namespace catur {

/// Where the user is, over where they came from. At the bottom is the course, or the screen that stands in for it.
class PlaceStack {
public:
    /// Beyond this the oldest are forgotten, so the course is never many steps away.
    static constexpr std::size_t deepest = 10;

    /// Ids are counted up from `first_id`.
    explicit PlaceStack(int first_id) : next_id_(first_id) {}

    std::size_t size() const { return places_.size(); }
    const Place& operator[](std::size_t at) const { return *places_[at]; }
    Place& operator[](std::size_t at) { return *places_[at]; }
    const Place& top() const { return *places_.back(); }
    Place& top() { return *places_.back(); }
    /// Null at the bottom.
    const Place* beneath() const { return size() > 1 ? places_[size() - 2].get() : nullptr; }
    /// Null unless the top is of that kind.
    template <class Kind>
    Kind* top_as() {
        return dynamic_cast<Kind*>(&top());
    }
    /// The highest that passes `test`.
    std::optional<std::size_t> find(const std::function<bool(const Place&)>& test) const;
    std::optional<std::size_t> find(Screen screen) const;
    /// Grows with every change.
    int revision() const { return revision_; }

    /// `parent` goes between, if the user has not come by way of any page.
    Route push(std::unique_ptr<Place> place, std::optional<Screen> parent = {}) const;
    /// The same, but in place of a top of the same kind.
    Route replace(std::unique_ptr<Place> place, std::optional<Screen> parent = {}) const;
    static Route back_to(std::size_t at) { return {at + 1}; }

    void keep_only(std::size_t count);
    /// With no id it gets a new one.
    void add(std::unique_ptr<Place> place, int id = 0);

    /// The nearest address to the top.
    Link link() const;
    /// The words of the link to the place beneath.
    Phrase back_words() const;

private:
    std::vector<std::unique_ptr<Place>> places_;
    int next_id_;
    int revision_ = 0;
};

} // namespace catur
